-- A logbook of schema version 1. Every later version must open it whole.
PRAGMA auto_vacuum = FULL;
PRAGMA application_id = 1198672999;
PRAGMA user_version = 1;
CREATE TABLE boards (
	fingerprint BLOB NOT NULL UNIQUE,
	used        INTEGER NOT NULL, -- the day, counted from 1970
	spare       INTEGER NOT NULL, -- the bytes that dropping it would free; 0 if it must stay
	checksum    INTEGER NOT NULL, -- CRC-32 of the fingerprint and the record
	record      TEXT NOT NULL
) STRICT;
INSERT INTO boards VALUES(X'df5251839502a0809ad94d1edd978fddd6ac7ac3ac432cfc48de02277e28632a',20817,0,710833317,'{"program":"1","best":[{"moves":"UU","difficulty":1.5}],"asked":true,"won":[{"moves":"lrUU"}],"named":[{"moves":"llrrUU","name":"The long way"}],"game":{"moves":"luud","made":3,"joined":[1,2],"helped":4},"places":[{"path":"L3BhY2tzL2NhZukuc29r","title":"Café","number":7}],"costBound":2,"movesBound":2,"tried":["pushes","any"]}');
INSERT INTO boards VALUES(X'1b409f45269a1ab5b6ed89d8de71d7fbece8a648be7cc08ba6f819bae7c5d946',20817,161,1393837654,'{"program":"1","unsolvable":true}');
CREATE TABLE playtests (
	fingerprint BLOB NOT NULL,
	player      TEXT NOT NULL,
	title       TEXT NOT NULL,
	record      TEXT NOT NULL,
	UNIQUE (fingerprint, player)
) STRICT;
INSERT INTO playtests VALUES(X'df5251839502a0809ad94d1edd978fddd6ac7ac3ac432cfc48de02277e28632a','kim','Room','{"name":"Kim","board":{"format":"gridwright","version":1,"levels":[{"mode":"storekeeper","board":["@$-.","----","----"]}]},"tries":[{"id":"a","began":1000000000000,"spent":2000,"acts":"d\u003cR"}]}');
CREATE INDEX spare_boards ON boards (used, spare) WHERE spare > 0;
CREATE INDEX playtests_by_title ON playtests (title);
