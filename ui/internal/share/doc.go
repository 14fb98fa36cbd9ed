// Package share writes a page on which anybody can play some levels, and reads the results that
// its players send back.
//
// The page is one HTML file, made from the sources in page/. They are plain JavaScript with their
// types in comments, so there is nothing to compile.
package share
