-- A dump of a study in format 1, which every release must open. Never regenerate it.
PRAGMA application_id = 1936878675;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE cells (
    problem TEXT, fold INTEGER, redraw INTEGER, feature_set TEXT, learner TEXT,
    features INTEGER, examples INTEGER, correct INTEGER, training_examples INTEGER, training_correct INTEGER,
    seconds REAL,
    PRIMARY KEY (problem, fold, redraw, feature_set, learner)
);
INSERT INTO "cells" VALUES('boxes',0,0,'fe','lr',0,6,3,6,3,5.38430349999998725252e-02);
INSERT INTO "cells" VALUES('boxes',0,0,'fe+fr','lr',0,6,3,6,3,0.0);
INSERT INTO "cells" VALUES('boxes',0,0,'fe+fr+fs','lr',1,6,6,6,4,1.8092070999999876335e-02);
INSERT INTO "cells" VALUES('boxes',0,0,'fe+fr+fs+fi','lr',1,6,6,6,4,0.0);
INSERT INTO "cells" VALUES('boxes',0,0,'fe+fr+fs+fi+fd','lr',1,6,6,6,4,0.0);
INSERT INTO "cells" VALUES('boxes',0,1,'fe','lr',0,6,3,6,3,6.7334990000000871646e-03);
INSERT INTO "cells" VALUES('boxes',0,1,'fe+fr','lr',0,6,3,6,3,0.0);
INSERT INTO "cells" VALUES('boxes',0,1,'fe+fr+fs','lr',1,6,6,6,4,1.71052339999997471409e-02);
INSERT INTO "cells" VALUES('boxes',0,1,'fe+fr+fs+fi','lr',1,6,6,6,4,0.0);
INSERT INTO "cells" VALUES('boxes',0,1,'fe+fr+fs+fi+fd','lr',1,6,6,6,4,0.0);
INSERT INTO "cells" VALUES('boxes',1,0,'fe','lr',0,6,3,6,3,6.38635500000006572918e-03);
INSERT INTO "cells" VALUES('boxes',1,0,'fe+fr','lr',0,6,3,6,3,0.0);
INSERT INTO "cells" VALUES('boxes',1,0,'fe+fr+fs','lr',1,6,4,6,6,2.2599602999999746089e-02);
INSERT INTO "cells" VALUES('boxes',1,0,'fe+fr+fs+fi','lr',1,6,4,6,6,0.0);
INSERT INTO "cells" VALUES('boxes',1,0,'fe+fr+fs+fi+fd','lr',1,6,4,6,6,0.0);
INSERT INTO "cells" VALUES('boxes',1,1,'fe','lr',0,6,3,6,3,7.06816299999957209365e-03);
INSERT INTO "cells" VALUES('boxes',1,1,'fe+fr','lr',0,6,3,6,3,0.0);
INSERT INTO "cells" VALUES('boxes',1,1,'fe+fr+fs','lr',1,6,4,6,6,2.46264599999994615586e-02);
INSERT INTO "cells" VALUES('boxes',1,1,'fe+fr+fs+fi','lr',1,6,4,6,6,0.0);
INSERT INTO "cells" VALUES('boxes',1,1,'fe+fr+fs+fi+fd','lr',1,6,4,6,6,0.0);
CREATE TABLE pools (
    problem TEXT, fold INTEGER, class TEXT, features INTEGER, width INTEGER, bits BLOB, complete INTEGER, seconds REAL,
    PRIMARY KEY (problem, fold, class)
);
INSERT INTO "pools" VALUES('boxes',0,'fe',0,2,X'',1,6.68389931000000103722e-01);
INSERT INTO "pools" VALUES('boxes',1,'fe',0,2,X'',1,1.91538900000054468364e-03);
INSERT INTO "pools" VALUES('boxes',0,'fr',0,2,X'',1,5.10084099999996709584e-03);
INSERT INTO "pools" VALUES('boxes',1,'fr',0,2,X'',1,2.05715099999981276823e-03);
INSERT INTO "pools" VALUES('boxes',0,'fs',1,2,X'7E00',1,7.83164499999955410203e-03);
INSERT INTO "pools" VALUES('boxes',1,'fs',1,2,X'7E00',1,0.00447439900000024);
INSERT INTO "pools" VALUES('boxes',0,'fi',1,2,X'7E00',1,6.90176200000003348122e-03);
INSERT INTO "pools" VALUES('boxes',1,'fi',1,2,X'7E00',1,4.7708950000000527325e-03);
INSERT INTO "pools" VALUES('boxes',0,'fd',1,2,X'7E00',1,7.61823000000028116573e-03);
INSERT INTO "pools" VALUES('boxes',1,'fd',1,2,X'7E00',1,4.86211199999964094331e-03);
CREATE TABLE problems (problem TEXT PRIMARY KEY, fingerprint TEXT);
INSERT INTO "problems" VALUES('boxes','3f0b5207f60781e60e99154a88a0c4491c054ecf98b097d267798a6898745dc0');
CREATE TABLE settings (name TEXT PRIMARY KEY, value);
INSERT INTO "settings" VALUES('seed',0);
INSERT INTO "settings" VALUES('folds',2);
INSERT INTO "settings" VALUES('per_label',5);
INSERT INTO "settings" VALUES('min_precision',0.1);
INSERT INTO "settings" VALUES('min_recall',0.01);
INSERT INTO "settings" VALUES('max_literals',2);
INSERT INTO "settings" VALUES('max_clauses',15000);
COMMIT;
