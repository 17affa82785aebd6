BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE plays (
	board TEXT NOT NULL, 
	id TEXT NOT NULL, 
	events INTEGER NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (board, id)
);
INSERT INTO "plays" VALUES('puzzle:tqbxyfa','aaaaaaaa',4,'{"finished": true, "moves": 2, "seconds": 7.0, "placements": {"2,1": 2, "2,2": 2, "2,3": 1, "3,1": 1}, "taken_back": {"B": 1}, "hint_cells": {}, "hint_progress": {}, "quit_cells": {}, "quit_progress": {}}');
INSERT INTO "plays" VALUES('puzzle:tqbxyfa','bbbbbbbb',2,'{"finished": false, "moves": 1, "seconds": 7.0, "placements": {"2,1": 1, "2,2": 1}, "taken_back": {}, "hint_cells": {"2,1": 1, "2,2": 1}, "hint_progress": {"00%": 1}, "quit_cells": {"2,1": 1, "2,2": 1}, "quit_progress": {"00%": 1}}');
CREATE TABLE puzzles (
	code TEXT NOT NULL, 
	text TEXT NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	licence TEXT NOT NULL, 
	level TEXT NOT NULL, 
	par INTEGER, 
	photo BLOB, 
	owner TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "puzzles" VALUES('tqbxyfa','blocks:4x4:ooBoAABooooooooo','Tiny','Zoë','CC0','easy',2,NULL,'636485868971eac5aca33c4a0e1800a8a11d980bcf0e3776b31002e2c5db91b2',1.7981973267864575386e+09);
INSERT INTO "puzzles" VALUES('p3726vq','jigsaw:3x2:classic:7:v1:drawn','Teal','','','easy',NULL,X'FFD8FFE000104A46494600010100000100010000FFDB0043000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1EFFDB0043010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080028003C03012200021101031101FFC4001500010100000000000000000000000000000006FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000607FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F0082014AC64000000000000000000000000000000001FFD9','636485868971eac5aca33c4a0e1800a8a11d980bcf0e3776b31002e2c5db91b2',1.7981973268707106113e+09);
CREATE TABLE racers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	race TEXT NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	connection INTEGER NOT NULL
);
INSERT INTO "racers" VALUES(1,'8w24v','fd8af64ddb480223a4312cdff497b3bac3c5d99dd152172a102b5e922dbd5607','Ann',0,1);
INSERT INTO "racers" VALUES(2,'8w24v','0e73e246e2e2030012b2bbb3ab6d00fc6daf5b2539295870bba050e6d551a738','Bo',0,1);
CREATE TABLE races (
	code TEXT NOT NULL, 
	host TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "races" VALUES('8w24v','38ea410d89fed3c688b71b9e6a4e57a24b5c62af21dbca37c12d482cc3ee037c',2,1.79819733430979895589e+09);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	moves INTEGER NOT NULL, 
	seconds DOUBLE, 
	hints INTEGER NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,'puzzle:tqbxyfa','17239b6e250110330eda64a29c610bf146f89883371fab093feda03bec61b646','Ann',2,12.5,0,1.79819732743594360348e+09);
INSERT INTO "results" VALUES(2,'puzzle:tqbxyfa','e52e1ceda3c73b493c102c8085db4343bae2f6f9fec59b841578b1c89bb0b206','Bo',3,9.0,0,1.79819732744317436218e+09);
INSERT INTO "results" VALUES(3,'puzzle:tqbxyfa','0b659605f69e45b54b361cc1c81734fde647a30ab0552751b70a3bb82f4680cb','Cy',4,20.0,0,1.79819732744814705848e+09);
INSERT INTO "results" VALUES(4,'daily:lights:2026-12-22:medium','17239b6e250110330eda64a29c610bf146f89883371fab093feda03bec61b646','Ann',5,31.0,1,1.7981973280286026001e+09);
CREATE TABLE rounds (
	race TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	choice JSON NOT NULL, 
	entry JSON NOT NULL, 
	starts DOUBLE, 
	ended BOOLEAN NOT NULL, 
	PRIMARY KEY (race, number)
);
INSERT INTO "rounds" VALUES('8w24v',1,'{"puzzle": "tqbxyfa", "kind": "blocks", "level": "easy", "size": null}','{"text": "blocks:4x4:ooBoAABooooooooo", "level": "easy", "par": 2, "title": "Tiny", "author": "Zo\u00eb", "licence": "CC0", "photo": null}',1.79819733112348651891e+09,1);
INSERT INTO "rounds" VALUES('8w24v',2,'{"puzzle": "tqbxyfa", "kind": "blocks", "level": "easy", "size": null}','{"text": "blocks:4x4:ooBoAABooooooooo", "level": "easy", "par": 2, "title": "Tiny", "author": "Zo\u00eb", "licence": "CC0", "photo": null}',1.79819733731115078932e+09,0);
CREATE TABLE runs (
	racer INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	progress DOUBLE NOT NULL, 
	seconds DOUBLE, 
	PRIMARY KEY (racer, round)
);
INSERT INTO "runs" VALUES(1,1,'B+2 A+2',2,1.0,3.005);
INSERT INTO "runs" VALUES(2,1,'B+1',1,0.0,NULL);
INSERT INTO "runs" VALUES(1,2,'B+1',1,0.0,NULL);
INSERT INTO "runs" VALUES(2,2,'B+2 A+2 A-1',3,0.667,NULL);
CREATE INDEX ix_results_board ON results (board);
CREATE INDEX ix_races_updated ON races (updated);
CREATE INDEX ix_racers_race ON racers (race);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('racers',2);
COMMIT;
