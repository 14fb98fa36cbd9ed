// Package levels reads and writes files of puzzles.
//
// [Read] is the one reader: it tells the [Format] from the content, and takes the text as
// people paste and save it. [Encode] writes a format, [Losses] says beforehand what that
// would drop, and [Save] replaces a file wholly or not at all. To save a file that was read and keep
// the bytes of all that is untouched, use its [Source].
package levels
