% Written by scripts/make_freight.py. Cars are lettered from the engine backwards,
% next_car(B,C) says that C is coupled right behind B, and weights are in tonnes.

:- discontiguous has_car/2, next_car/2, cargo/2, paint/2, roofed/1, weight/2.

has_car(t1,t1a). cargo(t1a,cabbages). paint(t1a,green). weight(t1a,29). next_car(t1a,t1b).
has_car(t1,t1b). cargo(t1b,pianos). paint(t1b,green). weight(t1b,17). next_car(t1b,t1c).
has_car(t1,t1c). cargo(t1c,timber). paint(t1c,red). weight(t1c,29). next_car(t1c,t1d).
has_car(t1,t1d). cargo(t1d,coal). paint(t1d,red). weight(t1d,33). next_car(t1d,t1e).
has_car(t1,t1e). cargo(t1e,timber). paint(t1e,blue). weight(t1e,24). next_car(t1e,t1f).
has_car(t1,t1f). cargo(t1f,goats). paint(t1f,red). weight(t1f,20).

has_car(t2,t2a). cargo(t2a,pianos). paint(t2a,blue). weight(t2a,25). next_car(t2a,t2b).
has_car(t2,t2b). cargo(t2b,coal). paint(t2b,red). weight(t2b,33). roofed(t2b). next_car(t2b,t2c).
has_car(t2,t2c). cargo(t2c,cabbages). paint(t2c,blue). weight(t2c,19). roofed(t2c). next_car(t2c,t2d).
has_car(t2,t2d). cargo(t2d,goats). paint(t2d,green). weight(t2d,11). next_car(t2d,t2e).
has_car(t2,t2e). cargo(t2e,coal). paint(t2e,blue). weight(t2e,43). roofed(t2e). next_car(t2e,t2f).
has_car(t2,t2f). cargo(t2f,timber). paint(t2f,blue). weight(t2f,20). next_car(t2f,t2g).
has_car(t2,t2g). cargo(t2g,cabbages). paint(t2g,blue). weight(t2g,17). roofed(t2g).

has_car(t3,t3a). cargo(t3a,cabbages). paint(t3a,green). weight(t3a,30). roofed(t3a). next_car(t3a,t3b).
has_car(t3,t3b). cargo(t3b,cabbages). paint(t3b,green). weight(t3b,24). roofed(t3b). next_car(t3b,t3c).
has_car(t3,t3c). cargo(t3c,goats). paint(t3c,green). weight(t3c,18). roofed(t3c). next_car(t3c,t3d).
has_car(t3,t3d). cargo(t3d,pianos). paint(t3d,green). weight(t3d,24). roofed(t3d). next_car(t3d,t3e).
has_car(t3,t3e). cargo(t3e,goats). paint(t3e,red). weight(t3e,17). roofed(t3e).

has_car(t4,t4a). cargo(t4a,timber). paint(t4a,green). weight(t4a,30). next_car(t4a,t4b).
has_car(t4,t4b). cargo(t4b,pianos). paint(t4b,green). weight(t4b,25). next_car(t4b,t4c).
has_car(t4,t4c). cargo(t4c,coal). paint(t4c,blue). weight(t4c,32). next_car(t4c,t4d).
has_car(t4,t4d). cargo(t4d,cabbages). paint(t4d,green). weight(t4d,24). next_car(t4d,t4e).
has_car(t4,t4e). cargo(t4e,goats). paint(t4e,red). weight(t4e,14).

has_car(t5,t5a). cargo(t5a,goats). paint(t5a,red). weight(t5a,20). next_car(t5a,t5b).
has_car(t5,t5b). cargo(t5b,pianos). paint(t5b,green). weight(t5b,26). next_car(t5b,t5c).
has_car(t5,t5c). cargo(t5c,timber). paint(t5c,blue). weight(t5c,22). roofed(t5c). next_car(t5c,t5d).
has_car(t5,t5d). cargo(t5d,timber). paint(t5d,blue). weight(t5d,33).

has_car(t6,t6a). cargo(t6a,cabbages). paint(t6a,green). weight(t6a,23). next_car(t6a,t6b).
has_car(t6,t6b). cargo(t6b,pianos). paint(t6b,green). weight(t6b,12). next_car(t6b,t6c).
has_car(t6,t6c). cargo(t6c,coal). paint(t6c,blue). weight(t6c,32). next_car(t6c,t6d).
has_car(t6,t6d). cargo(t6d,goats). paint(t6d,blue). weight(t6d,10).

has_car(t7,t7a). cargo(t7a,pianos). paint(t7a,red). weight(t7a,25). roofed(t7a). next_car(t7a,t7b).
has_car(t7,t7b). cargo(t7b,timber). paint(t7b,blue). weight(t7b,24). roofed(t7b). next_car(t7b,t7c).
has_car(t7,t7c). cargo(t7c,goats). paint(t7c,green). weight(t7c,17). roofed(t7c). next_car(t7c,t7d).
has_car(t7,t7d). cargo(t7d,pianos). paint(t7d,green). weight(t7d,19). roofed(t7d). next_car(t7d,t7e).
has_car(t7,t7e). cargo(t7e,coal). paint(t7e,red). weight(t7e,44). roofed(t7e). next_car(t7e,t7f).
has_car(t7,t7f). cargo(t7f,coal). paint(t7f,blue). weight(t7f,42). roofed(t7f).

has_car(t8,t8a). cargo(t8a,pianos). paint(t8a,green). weight(t8a,12). roofed(t8a). next_car(t8a,t8b).
has_car(t8,t8b). cargo(t8b,timber). paint(t8b,blue). weight(t8b,30). roofed(t8b). next_car(t8b,t8c).
has_car(t8,t8c). cargo(t8c,cabbages). paint(t8c,blue). weight(t8c,23). next_car(t8c,t8d).
has_car(t8,t8d). cargo(t8d,coal). paint(t8d,green). weight(t8d,28).

has_car(t9,t9a). cargo(t9a,cabbages). paint(t9a,green). weight(t9a,20). roofed(t9a). next_car(t9a,t9b).
has_car(t9,t9b). cargo(t9b,pianos). paint(t9b,green). weight(t9b,13). next_car(t9b,t9c).
has_car(t9,t9c). cargo(t9c,cabbages). paint(t9c,red). weight(t9c,14). roofed(t9c). next_car(t9c,t9d).
has_car(t9,t9d). cargo(t9d,timber). paint(t9d,blue). weight(t9d,26).

has_car(t10,t10a). cargo(t10a,cabbages). paint(t10a,blue). weight(t10a,27). roofed(t10a). next_car(t10a,t10b).
has_car(t10,t10b). cargo(t10b,goats). paint(t10b,blue). weight(t10b,12). roofed(t10b). next_car(t10b,t10c).
has_car(t10,t10c). cargo(t10c,timber). paint(t10c,green). weight(t10c,31). roofed(t10c). next_car(t10c,t10d).
has_car(t10,t10d). cargo(t10d,cabbages). paint(t10d,red). weight(t10d,25). roofed(t10d). next_car(t10d,t10e).
has_car(t10,t10e). cargo(t10e,timber). paint(t10e,red). weight(t10e,20). roofed(t10e). next_car(t10e,t10f).
has_car(t10,t10f). cargo(t10f,pianos). paint(t10f,blue). weight(t10f,19). next_car(t10f,t10g).
has_car(t10,t10g). cargo(t10g,coal). paint(t10g,green). weight(t10g,40). roofed(t10g).

has_car(t11,t11a). cargo(t11a,pianos). paint(t11a,red). weight(t11a,17). next_car(t11a,t11b).
has_car(t11,t11b). cargo(t11b,goats). paint(t11b,blue). weight(t11b,19). next_car(t11b,t11c).
has_car(t11,t11c). cargo(t11c,cabbages). paint(t11c,red). weight(t11c,22). roofed(t11c). next_car(t11c,t11d).
has_car(t11,t11d). cargo(t11d,goats). paint(t11d,blue). weight(t11d,18). roofed(t11d).

has_car(t12,t12a). cargo(t12a,cabbages). paint(t12a,green). weight(t12a,23). next_car(t12a,t12b).
has_car(t12,t12b). cargo(t12b,timber). paint(t12b,red). weight(t12b,26). next_car(t12b,t12c).
has_car(t12,t12c). cargo(t12c,timber). paint(t12c,red). weight(t12c,37). roofed(t12c). next_car(t12c,t12d).
has_car(t12,t12d). cargo(t12d,pianos). paint(t12d,blue). weight(t12d,24).

has_car(t13,t13a). cargo(t13a,goats). paint(t13a,green). weight(t13a,20). roofed(t13a). next_car(t13a,t13b).
has_car(t13,t13b). cargo(t13b,timber). paint(t13b,blue). weight(t13b,37). next_car(t13b,t13c).
has_car(t13,t13c). cargo(t13c,pianos). paint(t13c,blue). weight(t13c,16). roofed(t13c). next_car(t13c,t13d).
has_car(t13,t13d). cargo(t13d,pianos). paint(t13d,red). weight(t13d,12). roofed(t13d). next_car(t13d,t13e).
has_car(t13,t13e). cargo(t13e,cabbages). paint(t13e,red). weight(t13e,14). roofed(t13e). next_car(t13e,t13f).
has_car(t13,t13f). cargo(t13f,goats). paint(t13f,blue). weight(t13f,11). roofed(t13f).

has_car(t14,t14a). cargo(t14a,timber). paint(t14a,green). weight(t14a,27). next_car(t14a,t14b).
has_car(t14,t14b). cargo(t14b,pianos). paint(t14b,red). weight(t14b,13). roofed(t14b). next_car(t14b,t14c).
has_car(t14,t14c). cargo(t14c,timber). paint(t14c,red). weight(t14c,30). next_car(t14c,t14d).
has_car(t14,t14d). cargo(t14d,timber). paint(t14d,green). weight(t14d,28).

has_car(t15,t15a). cargo(t15a,goats). paint(t15a,blue). weight(t15a,19). next_car(t15a,t15b).
has_car(t15,t15b). cargo(t15b,cabbages). paint(t15b,blue). weight(t15b,25). roofed(t15b). next_car(t15b,t15c).
has_car(t15,t15c). cargo(t15c,goats). paint(t15c,green). weight(t15c,15).

has_car(t16,t16a). cargo(t16a,timber). paint(t16a,green). weight(t16a,21). roofed(t16a). next_car(t16a,t16b).
has_car(t16,t16b). cargo(t16b,timber). paint(t16b,green). weight(t16b,27). next_car(t16b,t16c).
has_car(t16,t16c). cargo(t16c,cabbages). paint(t16c,green). weight(t16c,19). next_car(t16c,t16d).
has_car(t16,t16d). cargo(t16d,coal). paint(t16d,blue). weight(t16d,40). roofed(t16d). next_car(t16d,t16e).
has_car(t16,t16e). cargo(t16e,cabbages). paint(t16e,blue). weight(t16e,21). next_car(t16e,t16f).
has_car(t16,t16f). cargo(t16f,goats). paint(t16f,red). weight(t16f,16).

has_car(t17,t17a). cargo(t17a,pianos). paint(t17a,green). weight(t17a,19). roofed(t17a). next_car(t17a,t17b).
has_car(t17,t17b). cargo(t17b,goats). paint(t17b,red). weight(t17b,11). next_car(t17b,t17c).
has_car(t17,t17c). cargo(t17c,goats). paint(t17c,red). weight(t17c,15). roofed(t17c). next_car(t17c,t17d).
has_car(t17,t17d). cargo(t17d,cabbages). paint(t17d,red). weight(t17d,14). roofed(t17d). next_car(t17d,t17e).
has_car(t17,t17e). cargo(t17e,goats). paint(t17e,green). weight(t17e,17). next_car(t17e,t17f).
has_car(t17,t17f). cargo(t17f,pianos). paint(t17f,red). weight(t17f,20).

has_car(t18,t18a). cargo(t18a,coal). paint(t18a,blue). weight(t18a,44). next_car(t18a,t18b).
has_car(t18,t18b). cargo(t18b,goats). paint(t18b,red). weight(t18b,20). roofed(t18b). next_car(t18b,t18c).
has_car(t18,t18c). cargo(t18c,pianos). paint(t18c,red). weight(t18c,22). roofed(t18c). next_car(t18c,t18d).
has_car(t18,t18d). cargo(t18d,goats). paint(t18d,green). weight(t18d,13). roofed(t18d). next_car(t18d,t18e).
has_car(t18,t18e). cargo(t18e,goats). paint(t18e,red). weight(t18e,16). roofed(t18e).

has_car(t19,t19a). cargo(t19a,goats). paint(t19a,blue). weight(t19a,16). roofed(t19a). next_car(t19a,t19b).
has_car(t19,t19b). cargo(t19b,cabbages). paint(t19b,red). weight(t19b,25). roofed(t19b). next_car(t19b,t19c).
has_car(t19,t19c). cargo(t19c,cabbages). paint(t19c,green). weight(t19c,21). next_car(t19c,t19d).
has_car(t19,t19d). cargo(t19d,pianos). paint(t19d,green). weight(t19d,18). roofed(t19d). next_car(t19d,t19e).
has_car(t19,t19e). cargo(t19e,coal). paint(t19e,blue). weight(t19e,43). roofed(t19e). next_car(t19e,t19f).
has_car(t19,t19f). cargo(t19f,cabbages). paint(t19f,green). weight(t19f,30). next_car(t19f,t19g).
has_car(t19,t19g). cargo(t19g,goats). paint(t19g,blue). weight(t19g,19). roofed(t19g).

has_car(t20,t20a). cargo(t20a,goats). paint(t20a,red). weight(t20a,16). next_car(t20a,t20b).
has_car(t20,t20b). cargo(t20b,cabbages). paint(t20b,blue). weight(t20b,15). next_car(t20b,t20c).
has_car(t20,t20c). cargo(t20c,coal). paint(t20c,blue). weight(t20c,38). roofed(t20c). next_car(t20c,t20d).
has_car(t20,t20d). cargo(t20d,pianos). paint(t20d,green). weight(t20d,23).

has_car(t21,t21a). cargo(t21a,pianos). paint(t21a,blue). weight(t21a,14). next_car(t21a,t21b).
has_car(t21,t21b). cargo(t21b,coal). paint(t21b,red). weight(t21b,32). roofed(t21b). next_car(t21b,t21c).
has_car(t21,t21c). cargo(t21c,cabbages). paint(t21c,blue). weight(t21c,29). roofed(t21c). next_car(t21c,t21d).
has_car(t21,t21d). cargo(t21d,goats). paint(t21d,blue). weight(t21d,15). next_car(t21d,t21e).
has_car(t21,t21e). cargo(t21e,cabbages). paint(t21e,green). weight(t21e,22). next_car(t21e,t21f).
has_car(t21,t21f). cargo(t21f,coal). paint(t21f,green). weight(t21f,35).

has_car(t22,t22a). cargo(t22a,pianos). paint(t22a,blue). weight(t22a,16). next_car(t22a,t22b).
has_car(t22,t22b). cargo(t22b,coal). paint(t22b,green). weight(t22b,40). roofed(t22b). next_car(t22b,t22c).
has_car(t22,t22c). cargo(t22c,timber). paint(t22c,green). weight(t22c,33). next_car(t22c,t22d).
has_car(t22,t22d). cargo(t22d,cabbages). paint(t22d,blue). weight(t22d,18).

has_car(t23,t23a). cargo(t23a,timber). paint(t23a,red). weight(t23a,26). next_car(t23a,t23b).
has_car(t23,t23b). cargo(t23b,timber). paint(t23b,blue). weight(t23b,36). next_car(t23b,t23c).
has_car(t23,t23c). cargo(t23c,cabbages). paint(t23c,green). weight(t23c,19). next_car(t23c,t23d).
has_car(t23,t23d). cargo(t23d,pianos). paint(t23d,red). weight(t23d,12). next_car(t23d,t23e).
has_car(t23,t23e). cargo(t23e,cabbages). paint(t23e,green). weight(t23e,29). next_car(t23e,t23f).
has_car(t23,t23f). cargo(t23f,goats). paint(t23f,red). weight(t23f,15). next_car(t23f,t23g).
has_car(t23,t23g). cargo(t23g,timber). paint(t23g,blue). weight(t23g,35). roofed(t23g).

has_car(t24,t24a). cargo(t24a,coal). paint(t24a,blue). weight(t24a,27). next_car(t24a,t24b).
has_car(t24,t24b). cargo(t24b,timber). paint(t24b,red). weight(t24b,25). roofed(t24b). next_car(t24b,t24c).
has_car(t24,t24c). cargo(t24c,timber). paint(t24c,green). weight(t24c,26). next_car(t24c,t24d).
has_car(t24,t24d). cargo(t24d,pianos). paint(t24d,blue). weight(t24d,16).

has_car(t25,t25a). cargo(t25a,pianos). paint(t25a,blue). weight(t25a,20). next_car(t25a,t25b).
has_car(t25,t25b). cargo(t25b,cabbages). paint(t25b,green). weight(t25b,17). roofed(t25b). next_car(t25b,t25c).
has_car(t25,t25c). cargo(t25c,goats). paint(t25c,red). weight(t25c,11). roofed(t25c). next_car(t25c,t25d).
has_car(t25,t25d). cargo(t25d,coal). paint(t25d,blue). weight(t25d,29).

has_car(t26,t26a). cargo(t26a,cabbages). paint(t26a,red). weight(t26a,29). next_car(t26a,t26b).
has_car(t26,t26b). cargo(t26b,cabbages). paint(t26b,green). weight(t26b,24). next_car(t26b,t26c).
has_car(t26,t26c). cargo(t26c,cabbages). paint(t26c,blue). weight(t26c,21). roofed(t26c). next_car(t26c,t26d).
has_car(t26,t26d). cargo(t26d,pianos). paint(t26d,green). weight(t26d,12). roofed(t26d).

has_car(t27,t27a). cargo(t27a,timber). paint(t27a,green). weight(t27a,30). next_car(t27a,t27b).
has_car(t27,t27b). cargo(t27b,pianos). paint(t27b,blue). weight(t27b,20). roofed(t27b). next_car(t27b,t27c).
has_car(t27,t27c). cargo(t27c,cabbages). paint(t27c,green). weight(t27c,17). next_car(t27c,t27d).
has_car(t27,t27d). cargo(t27d,goats). paint(t27d,red). weight(t27d,19). next_car(t27d,t27e).
has_car(t27,t27e). cargo(t27e,coal). paint(t27e,green). weight(t27e,35). roofed(t27e). next_car(t27e,t27f).
has_car(t27,t27f). cargo(t27f,coal). paint(t27f,green). weight(t27f,28). next_car(t27f,t27g).
has_car(t27,t27g). cargo(t27g,timber). paint(t27g,red). weight(t27g,35).

has_car(t28,t28a). cargo(t28a,cabbages). paint(t28a,red). weight(t28a,25). roofed(t28a). next_car(t28a,t28b).
has_car(t28,t28b). cargo(t28b,goats). paint(t28b,red). weight(t28b,13). next_car(t28b,t28c).
has_car(t28,t28c). cargo(t28c,timber). paint(t28c,red). weight(t28c,36). next_car(t28c,t28d).
has_car(t28,t28d). cargo(t28d,goats). paint(t28d,red). weight(t28d,11). roofed(t28d). next_car(t28d,t28e).
has_car(t28,t28e). cargo(t28e,timber). paint(t28e,green). weight(t28e,27). roofed(t28e). next_car(t28e,t28f).
has_car(t28,t28f). cargo(t28f,pianos). paint(t28f,green). weight(t28f,26).

has_car(t29,t29a). cargo(t29a,timber). paint(t29a,blue). weight(t29a,37). roofed(t29a). next_car(t29a,t29b).
has_car(t29,t29b). cargo(t29b,timber). paint(t29b,red). weight(t29b,37). roofed(t29b). next_car(t29b,t29c).
has_car(t29,t29c). cargo(t29c,cabbages). paint(t29c,red). weight(t29c,14). next_car(t29c,t29d).
has_car(t29,t29d). cargo(t29d,goats). paint(t29d,green). weight(t29d,11). roofed(t29d). next_car(t29d,t29e).
has_car(t29,t29e). cargo(t29e,timber). paint(t29e,blue). weight(t29e,22). roofed(t29e). next_car(t29e,t29f).
has_car(t29,t29f). cargo(t29f,goats). paint(t29f,blue). weight(t29f,11). roofed(t29f). next_car(t29f,t29g).
has_car(t29,t29g). cargo(t29g,timber). paint(t29g,red). weight(t29g,36). roofed(t29g).

has_car(t30,t30a). cargo(t30a,goats). paint(t30a,red). weight(t30a,13). next_car(t30a,t30b).
has_car(t30,t30b). cargo(t30b,coal). paint(t30b,blue). weight(t30b,32). next_car(t30b,t30c).
has_car(t30,t30c). cargo(t30c,pianos). paint(t30c,red). weight(t30c,23). next_car(t30c,t30d).
has_car(t30,t30d). cargo(t30d,pianos). paint(t30d,green). weight(t30d,23). roofed(t30d).

has_car(t31,t31a). cargo(t31a,cabbages). paint(t31a,red). weight(t31a,22). next_car(t31a,t31b).
has_car(t31,t31b). cargo(t31b,cabbages). paint(t31b,blue). weight(t31b,23). roofed(t31b). next_car(t31b,t31c).
has_car(t31,t31c). cargo(t31c,cabbages). paint(t31c,blue). weight(t31c,30). roofed(t31c). next_car(t31c,t31d).
has_car(t31,t31d). cargo(t31d,coal). paint(t31d,green). weight(t31d,37). next_car(t31d,t31e).
has_car(t31,t31e). cargo(t31e,pianos). paint(t31e,green). weight(t31e,16).

has_car(t32,t32a). cargo(t32a,pianos). paint(t32a,green). weight(t32a,18). next_car(t32a,t32b).
has_car(t32,t32b). cargo(t32b,goats). paint(t32b,red). weight(t32b,13). next_car(t32b,t32c).
has_car(t32,t32c). cargo(t32c,pianos). paint(t32c,green). weight(t32c,13). roofed(t32c). next_car(t32c,t32d).
has_car(t32,t32d). cargo(t32d,goats). paint(t32d,red). weight(t32d,12). next_car(t32d,t32e).
has_car(t32,t32e). cargo(t32e,pianos). paint(t32e,red). weight(t32e,17). next_car(t32e,t32f).
has_car(t32,t32f). cargo(t32f,timber). paint(t32f,green). weight(t32f,27). roofed(t32f). next_car(t32f,t32g).
has_car(t32,t32g). cargo(t32g,pianos). paint(t32g,green). weight(t32g,18). roofed(t32g).

has_car(t33,t33a). cargo(t33a,timber). paint(t33a,green). weight(t33a,20). roofed(t33a). next_car(t33a,t33b).
has_car(t33,t33b). cargo(t33b,cabbages). paint(t33b,blue). weight(t33b,19). next_car(t33b,t33c).
has_car(t33,t33c). cargo(t33c,goats). paint(t33c,red). weight(t33c,17). roofed(t33c).

has_car(t34,t34a). cargo(t34a,timber). paint(t34a,green). weight(t34a,27). next_car(t34a,t34b).
has_car(t34,t34b). cargo(t34b,cabbages). paint(t34b,red). weight(t34b,15). roofed(t34b). next_car(t34b,t34c).
has_car(t34,t34c). cargo(t34c,coal). paint(t34c,blue). weight(t34c,34). roofed(t34c). next_car(t34c,t34d).
has_car(t34,t34d). cargo(t34d,goats). paint(t34d,blue). weight(t34d,19). next_car(t34d,t34e).
has_car(t34,t34e). cargo(t34e,coal). paint(t34e,blue). weight(t34e,29). roofed(t34e).

has_car(t35,t35a). cargo(t35a,coal). paint(t35a,green). weight(t35a,27). next_car(t35a,t35b).
has_car(t35,t35b). cargo(t35b,cabbages). paint(t35b,green). weight(t35b,28). roofed(t35b). next_car(t35b,t35c).
has_car(t35,t35c). cargo(t35c,goats). paint(t35c,blue). weight(t35c,18). roofed(t35c). next_car(t35c,t35d).
has_car(t35,t35d). cargo(t35d,timber). paint(t35d,red). weight(t35d,34). roofed(t35d). next_car(t35d,t35e).
has_car(t35,t35e). cargo(t35e,pianos). paint(t35e,green). weight(t35e,20).

has_car(t36,t36a). cargo(t36a,cabbages). paint(t36a,blue). weight(t36a,16). roofed(t36a). next_car(t36a,t36b).
has_car(t36,t36b). cargo(t36b,goats). paint(t36b,red). weight(t36b,14). roofed(t36b). next_car(t36b,t36c).
has_car(t36,t36c). cargo(t36c,timber). paint(t36c,blue). weight(t36c,32). roofed(t36c).

has_car(t37,t37a). cargo(t37a,goats). paint(t37a,red). weight(t37a,13). next_car(t37a,t37b).
has_car(t37,t37b). cargo(t37b,goats). paint(t37b,green). weight(t37b,11). next_car(t37b,t37c).
has_car(t37,t37c). cargo(t37c,cabbages). paint(t37c,green). weight(t37c,20). roofed(t37c). next_car(t37c,t37d).
has_car(t37,t37d). cargo(t37d,goats). paint(t37d,green). weight(t37d,12).

has_car(t38,t38a). cargo(t38a,coal). paint(t38a,green). weight(t38a,40). next_car(t38a,t38b).
has_car(t38,t38b). cargo(t38b,pianos). paint(t38b,red). weight(t38b,17). next_car(t38b,t38c).
has_car(t38,t38c). cargo(t38c,pianos). paint(t38c,green). weight(t38c,21). roofed(t38c).

has_car(t39,t39a). cargo(t39a,cabbages). paint(t39a,red). weight(t39a,24). roofed(t39a). next_car(t39a,t39b).
has_car(t39,t39b). cargo(t39b,goats). paint(t39b,green). weight(t39b,13). next_car(t39b,t39c).
has_car(t39,t39c). cargo(t39c,goats). paint(t39c,blue). weight(t39c,14).

has_car(t40,t40a). cargo(t40a,pianos). paint(t40a,red). weight(t40a,13). roofed(t40a). next_car(t40a,t40b).
has_car(t40,t40b). cargo(t40b,goats). paint(t40b,blue). weight(t40b,18). roofed(t40b). next_car(t40b,t40c).
has_car(t40,t40c). cargo(t40c,cabbages). paint(t40c,blue). weight(t40c,16). next_car(t40c,t40d).
has_car(t40,t40d). cargo(t40d,cabbages). paint(t40d,blue). weight(t40d,15). next_car(t40d,t40e).
has_car(t40,t40e). cargo(t40e,coal). paint(t40e,red). weight(t40e,39). next_car(t40e,t40f).
has_car(t40,t40f). cargo(t40f,coal). paint(t40f,red). weight(t40f,30). roofed(t40f).

has_car(t41,t41a). cargo(t41a,coal). paint(t41a,blue). weight(t41a,25). next_car(t41a,t41b).
has_car(t41,t41b). cargo(t41b,timber). paint(t41b,blue). weight(t41b,33). roofed(t41b). next_car(t41b,t41c).
has_car(t41,t41c). cargo(t41c,coal). paint(t41c,green). weight(t41c,34). roofed(t41c). next_car(t41c,t41d).
has_car(t41,t41d). cargo(t41d,timber). paint(t41d,red). weight(t41d,25). roofed(t41d). next_car(t41d,t41e).
has_car(t41,t41e). cargo(t41e,cabbages). paint(t41e,blue). weight(t41e,23). roofed(t41e). next_car(t41e,t41f).
has_car(t41,t41f). cargo(t41f,goats). paint(t41f,green). weight(t41f,19). roofed(t41f). next_car(t41f,t41g).
has_car(t41,t41g). cargo(t41g,goats). paint(t41g,green). weight(t41g,11).

has_car(t42,t42a). cargo(t42a,coal). paint(t42a,green). weight(t42a,42). next_car(t42a,t42b).
has_car(t42,t42b). cargo(t42b,coal). paint(t42b,green). weight(t42b,38). next_car(t42b,t42c).
has_car(t42,t42c). cargo(t42c,cabbages). paint(t42c,red). weight(t42c,16). next_car(t42c,t42d).
has_car(t42,t42d). cargo(t42d,goats). paint(t42d,red). weight(t42d,10). roofed(t42d). next_car(t42d,t42e).
has_car(t42,t42e). cargo(t42e,cabbages). paint(t42e,red). weight(t42e,18).

has_car(t43,t43a). cargo(t43a,pianos). paint(t43a,blue). weight(t43a,14). roofed(t43a). next_car(t43a,t43b).
has_car(t43,t43b). cargo(t43b,cabbages). paint(t43b,blue). weight(t43b,17). next_car(t43b,t43c).
has_car(t43,t43c). cargo(t43c,cabbages). paint(t43c,blue). weight(t43c,17). roofed(t43c). next_car(t43c,t43d).
has_car(t43,t43d). cargo(t43d,coal). paint(t43d,red). weight(t43d,38).

has_car(t44,t44a). cargo(t44a,goats). paint(t44a,green). weight(t44a,10). next_car(t44a,t44b).
has_car(t44,t44b). cargo(t44b,goats). paint(t44b,red). weight(t44b,16). roofed(t44b). next_car(t44b,t44c).
has_car(t44,t44c). cargo(t44c,timber). paint(t44c,green). weight(t44c,25). next_car(t44c,t44d).
has_car(t44,t44d). cargo(t44d,goats). paint(t44d,red). weight(t44d,14). next_car(t44d,t44e).
has_car(t44,t44e). cargo(t44e,cabbages). paint(t44e,green). weight(t44e,14). next_car(t44e,t44f).
has_car(t44,t44f). cargo(t44f,goats). paint(t44f,red). weight(t44f,12).

has_car(t45,t45a). cargo(t45a,cabbages). paint(t45a,red). weight(t45a,16). roofed(t45a). next_car(t45a,t45b).
has_car(t45,t45b). cargo(t45b,pianos). paint(t45b,green). weight(t45b,22). next_car(t45b,t45c).
has_car(t45,t45c). cargo(t45c,cabbages). paint(t45c,green). weight(t45c,19). roofed(t45c). next_car(t45c,t45d).
has_car(t45,t45d). cargo(t45d,goats). paint(t45d,red). weight(t45d,13). next_car(t45d,t45e).
has_car(t45,t45e). cargo(t45e,timber). paint(t45e,blue). weight(t45e,21). next_car(t45e,t45f).
has_car(t45,t45f). cargo(t45f,timber). paint(t45f,red). weight(t45f,37). roofed(t45f). next_car(t45f,t45g).
has_car(t45,t45g). cargo(t45g,pianos). paint(t45g,blue). weight(t45g,17).

has_car(t46,t46a). cargo(t46a,goats). paint(t46a,red). weight(t46a,10). next_car(t46a,t46b).
has_car(t46,t46b). cargo(t46b,pianos). paint(t46b,green). weight(t46b,25). roofed(t46b). next_car(t46b,t46c).
has_car(t46,t46c). cargo(t46c,coal). paint(t46c,blue). weight(t46c,45). next_car(t46c,t46d).
has_car(t46,t46d). cargo(t46d,pianos). paint(t46d,blue). weight(t46d,25). roofed(t46d). next_car(t46d,t46e).
has_car(t46,t46e). cargo(t46e,coal). paint(t46e,blue). weight(t46e,38).

has_car(t47,t47a). cargo(t47a,coal). paint(t47a,blue). weight(t47a,39). roofed(t47a). next_car(t47a,t47b).
has_car(t47,t47b). cargo(t47b,coal). paint(t47b,green). weight(t47b,30). roofed(t47b). next_car(t47b,t47c).
has_car(t47,t47c). cargo(t47c,timber). paint(t47c,red). weight(t47c,25). roofed(t47c). next_car(t47c,t47d).
has_car(t47,t47d). cargo(t47d,cabbages). paint(t47d,red). weight(t47d,26). roofed(t47d).

has_car(t48,t48a). cargo(t48a,pianos). paint(t48a,green). weight(t48a,13). roofed(t48a). next_car(t48a,t48b).
has_car(t48,t48b). cargo(t48b,cabbages). paint(t48b,blue). weight(t48b,23). next_car(t48b,t48c).
has_car(t48,t48c). cargo(t48c,goats). paint(t48c,blue). weight(t48c,10). roofed(t48c). next_car(t48c,t48d).
has_car(t48,t48d). cargo(t48d,pianos). paint(t48d,green). weight(t48d,15). roofed(t48d). next_car(t48d,t48e).
has_car(t48,t48e). cargo(t48e,cabbages). paint(t48e,green). weight(t48e,29). next_car(t48e,t48f).
has_car(t48,t48f). cargo(t48f,pianos). paint(t48f,blue). weight(t48f,18). roofed(t48f).

has_car(t49,t49a). cargo(t49a,pianos). paint(t49a,blue). weight(t49a,16). next_car(t49a,t49b).
has_car(t49,t49b). cargo(t49b,cabbages). paint(t49b,red). weight(t49b,25). roofed(t49b). next_car(t49b,t49c).
has_car(t49,t49c). cargo(t49c,goats). paint(t49c,green). weight(t49c,12). roofed(t49c). next_car(t49c,t49d).
has_car(t49,t49d). cargo(t49d,pianos). paint(t49d,red). weight(t49d,24).

has_car(t50,t50a). cargo(t50a,cabbages). paint(t50a,blue). weight(t50a,28). next_car(t50a,t50b).
has_car(t50,t50b). cargo(t50b,goats). paint(t50b,red). weight(t50b,15). roofed(t50b). next_car(t50b,t50c).
has_car(t50,t50c). cargo(t50c,coal). paint(t50c,green). weight(t50c,28). next_car(t50c,t50d).
has_car(t50,t50d). cargo(t50d,cabbages). paint(t50d,green). weight(t50d,24). roofed(t50d).

has_car(t51,t51a). cargo(t51a,cabbages). paint(t51a,green). weight(t51a,17). next_car(t51a,t51b).
has_car(t51,t51b). cargo(t51b,goats). paint(t51b,red). weight(t51b,11). next_car(t51b,t51c).
has_car(t51,t51c). cargo(t51c,coal). paint(t51c,blue). weight(t51c,37).

has_car(t52,t52a). cargo(t52a,pianos). paint(t52a,blue). weight(t52a,17). roofed(t52a). next_car(t52a,t52b).
has_car(t52,t52b). cargo(t52b,coal). paint(t52b,blue). weight(t52b,33). next_car(t52b,t52c).
has_car(t52,t52c). cargo(t52c,coal). paint(t52c,red). weight(t52c,27). next_car(t52c,t52d).
has_car(t52,t52d). cargo(t52d,coal). paint(t52d,blue). weight(t52d,36). next_car(t52d,t52e).
has_car(t52,t52e). cargo(t52e,pianos). paint(t52e,blue). weight(t52e,17). next_car(t52e,t52f).
has_car(t52,t52f). cargo(t52f,timber). paint(t52f,green). weight(t52f,29). next_car(t52f,t52g).
has_car(t52,t52g). cargo(t52g,pianos). paint(t52g,red). weight(t52g,14). roofed(t52g).

has_car(t53,t53a). cargo(t53a,goats). paint(t53a,blue). weight(t53a,17). next_car(t53a,t53b).
has_car(t53,t53b). cargo(t53b,timber). paint(t53b,blue). weight(t53b,29). next_car(t53b,t53c).
has_car(t53,t53c). cargo(t53c,cabbages). paint(t53c,blue). weight(t53c,19). next_car(t53c,t53d).
has_car(t53,t53d). cargo(t53d,goats). paint(t53d,red). weight(t53d,11).

has_car(t54,t54a). cargo(t54a,cabbages). paint(t54a,blue). weight(t54a,20). roofed(t54a). next_car(t54a,t54b).
has_car(t54,t54b). cargo(t54b,goats). paint(t54b,green). weight(t54b,16). roofed(t54b). next_car(t54b,t54c).
has_car(t54,t54c). cargo(t54c,pianos). paint(t54c,red). weight(t54c,26). roofed(t54c). next_car(t54c,t54d).
has_car(t54,t54d). cargo(t54d,timber). paint(t54d,red). weight(t54d,38).

has_car(t55,t55a). cargo(t55a,coal). paint(t55a,green). weight(t55a,30). roofed(t55a). next_car(t55a,t55b).
has_car(t55,t55b). cargo(t55b,timber). paint(t55b,red). weight(t55b,26). roofed(t55b). next_car(t55b,t55c).
has_car(t55,t55c). cargo(t55c,cabbages). paint(t55c,green). weight(t55c,24). next_car(t55c,t55d).
has_car(t55,t55d). cargo(t55d,goats). paint(t55d,red). weight(t55d,16). roofed(t55d). next_car(t55d,t55e).
has_car(t55,t55e). cargo(t55e,goats). paint(t55e,red). weight(t55e,11).

has_car(t56,t56a). cargo(t56a,coal). paint(t56a,green). weight(t56a,38). next_car(t56a,t56b).
has_car(t56,t56b). cargo(t56b,pianos). paint(t56b,red). weight(t56b,19). next_car(t56b,t56c).
has_car(t56,t56c). cargo(t56c,timber). paint(t56c,blue). weight(t56c,21). next_car(t56c,t56d).
has_car(t56,t56d). cargo(t56d,timber). paint(t56d,blue). weight(t56d,36). roofed(t56d). next_car(t56d,t56e).
has_car(t56,t56e). cargo(t56e,pianos). paint(t56e,green). weight(t56e,23). roofed(t56e). next_car(t56e,t56f).
has_car(t56,t56f). cargo(t56f,cabbages). paint(t56f,blue). weight(t56f,19). roofed(t56f).

has_car(t57,t57a). cargo(t57a,coal). paint(t57a,blue). weight(t57a,35). roofed(t57a). next_car(t57a,t57b).
has_car(t57,t57b). cargo(t57b,cabbages). paint(t57b,blue). weight(t57b,29). next_car(t57b,t57c).
has_car(t57,t57c). cargo(t57c,goats). paint(t57c,green). weight(t57c,14). roofed(t57c). next_car(t57c,t57d).
has_car(t57,t57d). cargo(t57d,cabbages). paint(t57d,green). weight(t57d,24). roofed(t57d). next_car(t57d,t57e).
has_car(t57,t57e). cargo(t57e,coal). paint(t57e,red). weight(t57e,31).

has_car(t58,t58a). cargo(t58a,cabbages). paint(t58a,blue). weight(t58a,19). next_car(t58a,t58b).
has_car(t58,t58b). cargo(t58b,goats). paint(t58b,green). weight(t58b,18). roofed(t58b). next_car(t58b,t58c).
has_car(t58,t58c). cargo(t58c,cabbages). paint(t58c,blue). weight(t58c,17). roofed(t58c). next_car(t58c,t58d).
has_car(t58,t58d). cargo(t58d,goats). paint(t58d,blue). weight(t58d,14). roofed(t58d). next_car(t58d,t58e).
has_car(t58,t58e). cargo(t58e,cabbages). paint(t58e,red). weight(t58e,27). next_car(t58e,t58f).
has_car(t58,t58f). cargo(t58f,timber). paint(t58f,green). weight(t58f,23). roofed(t58f).

has_car(t59,t59a). cargo(t59a,cabbages). paint(t59a,green). weight(t59a,29). roofed(t59a). next_car(t59a,t59b).
has_car(t59,t59b). cargo(t59b,goats). paint(t59b,blue). weight(t59b,12). roofed(t59b). next_car(t59b,t59c).
has_car(t59,t59c). cargo(t59c,goats). paint(t59c,red). weight(t59c,11). roofed(t59c). next_car(t59c,t59d).
has_car(t59,t59d). cargo(t59d,pianos). paint(t59d,blue). weight(t59d,24). roofed(t59d). next_car(t59d,t59e).
has_car(t59,t59e). cargo(t59e,cabbages). paint(t59e,green). weight(t59e,17). roofed(t59e).

has_car(t60,t60a). cargo(t60a,coal). paint(t60a,blue). weight(t60a,33). roofed(t60a). next_car(t60a,t60b).
has_car(t60,t60b). cargo(t60b,goats). paint(t60b,green). weight(t60b,16). roofed(t60b). next_car(t60b,t60c).
has_car(t60,t60c). cargo(t60c,goats). paint(t60c,red). weight(t60c,17). next_car(t60c,t60d).
has_car(t60,t60d). cargo(t60d,cabbages). paint(t60d,blue). weight(t60d,24). next_car(t60d,t60e).
has_car(t60,t60e). cargo(t60e,goats). paint(t60e,blue). weight(t60e,11). next_car(t60e,t60f).
has_car(t60,t60f). cargo(t60f,goats). paint(t60f,red). weight(t60f,19). next_car(t60f,t60g).
has_car(t60,t60g). cargo(t60g,coal). paint(t60g,green). weight(t60g,34).

has_car(t61,t61a). cargo(t61a,cabbages). paint(t61a,green). weight(t61a,25). roofed(t61a). next_car(t61a,t61b).
has_car(t61,t61b). cargo(t61b,coal). paint(t61b,red). weight(t61b,26). next_car(t61b,t61c).
has_car(t61,t61c). cargo(t61c,pianos). paint(t61c,green). weight(t61c,22). next_car(t61c,t61d).
has_car(t61,t61d). cargo(t61d,timber). paint(t61d,red). weight(t61d,20). roofed(t61d). next_car(t61d,t61e).
has_car(t61,t61e). cargo(t61e,pianos). paint(t61e,green). weight(t61e,14). roofed(t61e). next_car(t61e,t61f).
has_car(t61,t61f). cargo(t61f,pianos). paint(t61f,red). weight(t61f,23).

has_car(t62,t62a). cargo(t62a,cabbages). paint(t62a,green). weight(t62a,30). roofed(t62a). next_car(t62a,t62b).
has_car(t62,t62b). cargo(t62b,goats). paint(t62b,red). weight(t62b,18). next_car(t62b,t62c).
has_car(t62,t62c). cargo(t62c,cabbages). paint(t62c,red). weight(t62c,27). roofed(t62c).

has_car(t63,t63a). cargo(t63a,timber). paint(t63a,red). weight(t63a,33). roofed(t63a). next_car(t63a,t63b).
has_car(t63,t63b). cargo(t63b,cabbages). paint(t63b,blue). weight(t63b,22). next_car(t63b,t63c).
has_car(t63,t63c). cargo(t63c,timber). paint(t63c,green). weight(t63c,24). next_car(t63c,t63d).
has_car(t63,t63d). cargo(t63d,cabbages). paint(t63d,red). weight(t63d,25). roofed(t63d). next_car(t63d,t63e).
has_car(t63,t63e). cargo(t63e,cabbages). paint(t63e,green). weight(t63e,30).

has_car(t64,t64a). cargo(t64a,pianos). paint(t64a,blue). weight(t64a,23). next_car(t64a,t64b).
has_car(t64,t64b). cargo(t64b,cabbages). paint(t64b,red). weight(t64b,20). next_car(t64b,t64c).
has_car(t64,t64c). cargo(t64c,coal). paint(t64c,green). weight(t64c,37). next_car(t64c,t64d).
has_car(t64,t64d). cargo(t64d,coal). paint(t64d,red). weight(t64d,27). next_car(t64d,t64e).
has_car(t64,t64e). cargo(t64e,cabbages). paint(t64e,blue). weight(t64e,27). roofed(t64e). next_car(t64e,t64f).
has_car(t64,t64f). cargo(t64f,timber). paint(t64f,blue). weight(t64f,33). next_car(t64f,t64g).
has_car(t64,t64g). cargo(t64g,coal). paint(t64g,green). weight(t64g,29). roofed(t64g).

has_car(t65,t65a). cargo(t65a,cabbages). paint(t65a,blue). weight(t65a,27). next_car(t65a,t65b).
has_car(t65,t65b). cargo(t65b,goats). paint(t65b,green). weight(t65b,10). roofed(t65b). next_car(t65b,t65c).
has_car(t65,t65c). cargo(t65c,cabbages). paint(t65c,red). weight(t65c,16). roofed(t65c). next_car(t65c,t65d).
has_car(t65,t65d). cargo(t65d,cabbages). paint(t65d,green). weight(t65d,20). roofed(t65d).

has_car(t66,t66a). cargo(t66a,cabbages). paint(t66a,red). weight(t66a,24). roofed(t66a). next_car(t66a,t66b).
has_car(t66,t66b). cargo(t66b,cabbages). paint(t66b,blue). weight(t66b,16). next_car(t66b,t66c).
has_car(t66,t66c). cargo(t66c,goats). paint(t66c,green). weight(t66c,11). roofed(t66c).

has_car(t67,t67a). cargo(t67a,goats). paint(t67a,blue). weight(t67a,20). next_car(t67a,t67b).
has_car(t67,t67b). cargo(t67b,cabbages). paint(t67b,red). weight(t67b,25). next_car(t67b,t67c).
has_car(t67,t67c). cargo(t67c,goats). paint(t67c,green). weight(t67c,10). next_car(t67c,t67d).
has_car(t67,t67d). cargo(t67d,cabbages). paint(t67d,green). weight(t67d,25). roofed(t67d). next_car(t67d,t67e).
has_car(t67,t67e). cargo(t67e,goats). paint(t67e,red). weight(t67e,15). roofed(t67e).

has_car(t68,t68a). cargo(t68a,cabbages). paint(t68a,blue). weight(t68a,15). next_car(t68a,t68b).
has_car(t68,t68b). cargo(t68b,goats). paint(t68b,red). weight(t68b,17). roofed(t68b). next_car(t68b,t68c).
has_car(t68,t68c). cargo(t68c,pianos). paint(t68c,green). weight(t68c,24). roofed(t68c).

has_car(t69,t69a). cargo(t69a,pianos). paint(t69a,blue). weight(t69a,19). roofed(t69a). next_car(t69a,t69b).
has_car(t69,t69b). cargo(t69b,coal). paint(t69b,blue). weight(t69b,38). roofed(t69b). next_car(t69b,t69c).
has_car(t69,t69c). cargo(t69c,timber). paint(t69c,blue). weight(t69c,23). roofed(t69c). next_car(t69c,t69d).
has_car(t69,t69d). cargo(t69d,cabbages). paint(t69d,blue). weight(t69d,25). roofed(t69d). next_car(t69d,t69e).
has_car(t69,t69e). cargo(t69e,goats). paint(t69e,blue). weight(t69e,14). roofed(t69e).

has_car(t70,t70a). cargo(t70a,pianos). paint(t70a,green). weight(t70a,14). next_car(t70a,t70b).
has_car(t70,t70b). cargo(t70b,cabbages). paint(t70b,blue). weight(t70b,20). roofed(t70b). next_car(t70b,t70c).
has_car(t70,t70c). cargo(t70c,goats). paint(t70c,green). weight(t70c,11).

has_car(t71,t71a). cargo(t71a,pianos). paint(t71a,green). weight(t71a,13). next_car(t71a,t71b).
has_car(t71,t71b). cargo(t71b,cabbages). paint(t71b,red). weight(t71b,30). next_car(t71b,t71c).
has_car(t71,t71c). cargo(t71c,coal). paint(t71c,red). weight(t71c,31). roofed(t71c). next_car(t71c,t71d).
has_car(t71,t71d). cargo(t71d,pianos). paint(t71d,blue). weight(t71d,25). roofed(t71d). next_car(t71d,t71e).
has_car(t71,t71e). cargo(t71e,goats). paint(t71e,green). weight(t71e,10). next_car(t71e,t71f).
has_car(t71,t71f). cargo(t71f,pianos). paint(t71f,blue). weight(t71f,21). next_car(t71f,t71g).
has_car(t71,t71g). cargo(t71g,coal). paint(t71g,blue). weight(t71g,37).

has_car(t72,t72a). cargo(t72a,goats). paint(t72a,green). weight(t72a,19). next_car(t72a,t72b).
has_car(t72,t72b). cargo(t72b,pianos). paint(t72b,red). weight(t72b,22). next_car(t72b,t72c).
has_car(t72,t72c). cargo(t72c,timber). paint(t72c,blue). weight(t72c,32). roofed(t72c). next_car(t72c,t72d).
has_car(t72,t72d). cargo(t72d,goats). paint(t72d,blue). weight(t72d,15). roofed(t72d). next_car(t72d,t72e).
has_car(t72,t72e). cargo(t72e,goats). paint(t72e,green). weight(t72e,13). roofed(t72e). next_car(t72e,t72f).
has_car(t72,t72f). cargo(t72f,pianos). paint(t72f,red). weight(t72f,16). next_car(t72f,t72g).
has_car(t72,t72g). cargo(t72g,timber). paint(t72g,blue). weight(t72g,29). roofed(t72g).

has_car(t73,t73a). cargo(t73a,cabbages). paint(t73a,green). weight(t73a,27). roofed(t73a). next_car(t73a,t73b).
has_car(t73,t73b). cargo(t73b,goats). paint(t73b,red). weight(t73b,17). next_car(t73b,t73c).
has_car(t73,t73c). cargo(t73c,coal). paint(t73c,green). weight(t73c,26). roofed(t73c).

has_car(t74,t74a). cargo(t74a,timber). paint(t74a,red). weight(t74a,36). roofed(t74a). next_car(t74a,t74b).
has_car(t74,t74b). cargo(t74b,cabbages). paint(t74b,blue). weight(t74b,15). roofed(t74b). next_car(t74b,t74c).
has_car(t74,t74c). cargo(t74c,pianos). paint(t74c,blue). weight(t74c,14). next_car(t74c,t74d).
has_car(t74,t74d). cargo(t74d,cabbages). paint(t74d,red). weight(t74d,19). next_car(t74d,t74e).
has_car(t74,t74e). cargo(t74e,cabbages). paint(t74e,red). weight(t74e,14). roofed(t74e). next_car(t74e,t74f).
has_car(t74,t74f). cargo(t74f,goats). paint(t74f,green). weight(t74f,16). roofed(t74f).

has_car(t75,t75a). cargo(t75a,coal). paint(t75a,red). weight(t75a,39). next_car(t75a,t75b).
has_car(t75,t75b). cargo(t75b,pianos). paint(t75b,green). weight(t75b,20). next_car(t75b,t75c).
has_car(t75,t75c). cargo(t75c,coal). paint(t75c,blue). weight(t75c,34). roofed(t75c). next_car(t75c,t75d).
has_car(t75,t75d). cargo(t75d,pianos). paint(t75d,blue). weight(t75d,14).

has_car(t76,t76a). cargo(t76a,coal). paint(t76a,blue). weight(t76a,38). next_car(t76a,t76b).
has_car(t76,t76b). cargo(t76b,timber). paint(t76b,green). weight(t76b,31). next_car(t76b,t76c).
has_car(t76,t76c). cargo(t76c,pianos). paint(t76c,red). weight(t76c,14). roofed(t76c). next_car(t76c,t76d).
has_car(t76,t76d). cargo(t76d,goats). paint(t76d,green). weight(t76d,13). next_car(t76d,t76e).
has_car(t76,t76e). cargo(t76e,coal). paint(t76e,green). weight(t76e,41). roofed(t76e). next_car(t76e,t76f).
has_car(t76,t76f). cargo(t76f,coal). paint(t76f,red). weight(t76f,41). next_car(t76f,t76g).
has_car(t76,t76g). cargo(t76g,coal). paint(t76g,blue). weight(t76g,36). roofed(t76g).

has_car(t77,t77a). cargo(t77a,coal). paint(t77a,blue). weight(t77a,29). next_car(t77a,t77b).
has_car(t77,t77b). cargo(t77b,cabbages). paint(t77b,red). weight(t77b,15). roofed(t77b). next_car(t77b,t77c).
has_car(t77,t77c). cargo(t77c,goats). paint(t77c,green). weight(t77c,14). next_car(t77c,t77d).
has_car(t77,t77d). cargo(t77d,goats). paint(t77d,blue). weight(t77d,11). roofed(t77d). next_car(t77d,t77e).
has_car(t77,t77e). cargo(t77e,goats). paint(t77e,blue). weight(t77e,11). roofed(t77e). next_car(t77e,t77f).
has_car(t77,t77f). cargo(t77f,pianos). paint(t77f,blue). weight(t77f,21).

has_car(t78,t78a). cargo(t78a,goats). paint(t78a,red). weight(t78a,16). roofed(t78a). next_car(t78a,t78b).
has_car(t78,t78b). cargo(t78b,cabbages). paint(t78b,blue). weight(t78b,14). next_car(t78b,t78c).
has_car(t78,t78c). cargo(t78c,goats). paint(t78c,blue). weight(t78c,14). next_car(t78c,t78d).
has_car(t78,t78d). cargo(t78d,pianos). paint(t78d,blue). weight(t78d,23). roofed(t78d). next_car(t78d,t78e).
has_car(t78,t78e). cargo(t78e,goats). paint(t78e,red). weight(t78e,17). next_car(t78e,t78f).
has_car(t78,t78f). cargo(t78f,coal). paint(t78f,red). weight(t78f,31).

has_car(t79,t79a). cargo(t79a,pianos). paint(t79a,red). weight(t79a,25). roofed(t79a). next_car(t79a,t79b).
has_car(t79,t79b). cargo(t79b,cabbages). paint(t79b,blue). weight(t79b,19). roofed(t79b). next_car(t79b,t79c).
has_car(t79,t79c). cargo(t79c,goats). paint(t79c,red). weight(t79c,16). roofed(t79c).

has_car(t80,t80a). cargo(t80a,goats). paint(t80a,red). weight(t80a,11). roofed(t80a). next_car(t80a,t80b).
has_car(t80,t80b). cargo(t80b,coal). paint(t80b,red). weight(t80b,26). roofed(t80b). next_car(t80b,t80c).
has_car(t80,t80c). cargo(t80c,coal). paint(t80c,blue). weight(t80c,28). roofed(t80c). next_car(t80c,t80d).
has_car(t80,t80d). cargo(t80d,cabbages). paint(t80d,blue). weight(t80d,18). roofed(t80d). next_car(t80d,t80e).
has_car(t80,t80e). cargo(t80e,pianos). paint(t80e,blue). weight(t80e,19). roofed(t80e). next_car(t80e,t80f).
has_car(t80,t80f). cargo(t80f,cabbages). paint(t80f,red). weight(t80f,30). next_car(t80f,t80g).
has_car(t80,t80g). cargo(t80g,timber). paint(t80g,red). weight(t80g,25).

has_car(t81,t81a). cargo(t81a,coal). paint(t81a,green). weight(t81a,44). next_car(t81a,t81b).
has_car(t81,t81b). cargo(t81b,timber). paint(t81b,green). weight(t81b,29). next_car(t81b,t81c).
has_car(t81,t81c). cargo(t81c,pianos). paint(t81c,red). weight(t81c,18). next_car(t81c,t81d).
has_car(t81,t81d). cargo(t81d,cabbages). paint(t81d,green). weight(t81d,17). roofed(t81d). next_car(t81d,t81e).
has_car(t81,t81e). cargo(t81e,goats). paint(t81e,blue). weight(t81e,19). next_car(t81e,t81f).
has_car(t81,t81f). cargo(t81f,coal). paint(t81f,blue). weight(t81f,25).

has_car(t82,t82a). cargo(t82a,cabbages). paint(t82a,blue). weight(t82a,20). roofed(t82a). next_car(t82a,t82b).
has_car(t82,t82b). cargo(t82b,coal). paint(t82b,green). weight(t82b,26). roofed(t82b). next_car(t82b,t82c).
has_car(t82,t82c). cargo(t82c,pianos). paint(t82c,green). weight(t82c,16).

has_car(t83,t83a). cargo(t83a,timber). paint(t83a,red). weight(t83a,37). roofed(t83a). next_car(t83a,t83b).
has_car(t83,t83b). cargo(t83b,timber). paint(t83b,green). weight(t83b,22). roofed(t83b). next_car(t83b,t83c).
has_car(t83,t83c). cargo(t83c,pianos). paint(t83c,blue). weight(t83c,19). roofed(t83c). next_car(t83c,t83d).
has_car(t83,t83d). cargo(t83d,cabbages). paint(t83d,red). weight(t83d,17). next_car(t83d,t83e).
has_car(t83,t83e). cargo(t83e,cabbages). paint(t83e,green). weight(t83e,23). roofed(t83e). next_car(t83e,t83f).
has_car(t83,t83f). cargo(t83f,cabbages). paint(t83f,red). weight(t83f,17). next_car(t83f,t83g).
has_car(t83,t83g). cargo(t83g,goats). paint(t83g,green). weight(t83g,12).

has_car(t84,t84a). cargo(t84a,pianos). paint(t84a,red). weight(t84a,22). roofed(t84a). next_car(t84a,t84b).
has_car(t84,t84b). cargo(t84b,cabbages). paint(t84b,green). weight(t84b,22). roofed(t84b). next_car(t84b,t84c).
has_car(t84,t84c). cargo(t84c,goats). paint(t84c,blue). weight(t84c,12). next_car(t84c,t84d).
has_car(t84,t84d). cargo(t84d,goats). paint(t84d,red). weight(t84d,15). roofed(t84d). next_car(t84d,t84e).
has_car(t84,t84e). cargo(t84e,cabbages). paint(t84e,green). weight(t84e,26).

has_car(t85,t85a). cargo(t85a,timber). paint(t85a,red). weight(t85a,36). next_car(t85a,t85b).
has_car(t85,t85b). cargo(t85b,goats). paint(t85b,green). weight(t85b,12). roofed(t85b). next_car(t85b,t85c).
has_car(t85,t85c). cargo(t85c,timber). paint(t85c,red). weight(t85c,35). roofed(t85c). next_car(t85c,t85d).
has_car(t85,t85d). cargo(t85d,cabbages). paint(t85d,green). weight(t85d,22). next_car(t85d,t85e).
has_car(t85,t85e). cargo(t85e,pianos). paint(t85e,red). weight(t85e,15). roofed(t85e).

has_car(t86,t86a). cargo(t86a,pianos). paint(t86a,red). weight(t86a,14). roofed(t86a). next_car(t86a,t86b).
has_car(t86,t86b). cargo(t86b,pianos). paint(t86b,green). weight(t86b,26). next_car(t86b,t86c).
has_car(t86,t86c). cargo(t86c,goats). paint(t86c,blue). weight(t86c,18). next_car(t86c,t86d).
has_car(t86,t86d). cargo(t86d,cabbages). paint(t86d,red). weight(t86d,24). roofed(t86d). next_car(t86d,t86e).
has_car(t86,t86e). cargo(t86e,pianos). paint(t86e,green). weight(t86e,20). roofed(t86e). next_car(t86e,t86f).
has_car(t86,t86f). cargo(t86f,pianos). paint(t86f,red). weight(t86f,17). next_car(t86f,t86g).
has_car(t86,t86g). cargo(t86g,coal). paint(t86g,red). weight(t86g,30). roofed(t86g).

has_car(t87,t87a). cargo(t87a,cabbages). paint(t87a,blue). weight(t87a,21). next_car(t87a,t87b).
has_car(t87,t87b). cargo(t87b,timber). paint(t87b,blue). weight(t87b,30). next_car(t87b,t87c).
has_car(t87,t87c). cargo(t87c,coal). paint(t87c,blue). weight(t87c,44). next_car(t87c,t87d).
has_car(t87,t87d). cargo(t87d,pianos). paint(t87d,blue). weight(t87d,25). roofed(t87d). next_car(t87d,t87e).
has_car(t87,t87e). cargo(t87e,pianos). paint(t87e,green). weight(t87e,21). roofed(t87e). next_car(t87e,t87f).
has_car(t87,t87f). cargo(t87f,goats). paint(t87f,green). weight(t87f,12). roofed(t87f).

has_car(t88,t88a). cargo(t88a,goats). paint(t88a,green). weight(t88a,18). roofed(t88a). next_car(t88a,t88b).
has_car(t88,t88b). cargo(t88b,pianos). paint(t88b,red). weight(t88b,22). roofed(t88b). next_car(t88b,t88c).
has_car(t88,t88c). cargo(t88c,cabbages). paint(t88c,green). weight(t88c,14). next_car(t88c,t88d).
has_car(t88,t88d). cargo(t88d,cabbages). paint(t88d,blue). weight(t88d,30). next_car(t88d,t88e).
has_car(t88,t88e). cargo(t88e,goats). paint(t88e,green). weight(t88e,11). next_car(t88e,t88f).
has_car(t88,t88f). cargo(t88f,timber). paint(t88f,blue). weight(t88f,20).

has_car(t89,t89a). cargo(t89a,cabbages). paint(t89a,blue). weight(t89a,16). roofed(t89a). next_car(t89a,t89b).
has_car(t89,t89b). cargo(t89b,timber). paint(t89b,blue). weight(t89b,24). roofed(t89b). next_car(t89b,t89c).
has_car(t89,t89c). cargo(t89c,goats). paint(t89c,blue). weight(t89c,20).

has_car(t90,t90a). cargo(t90a,goats). paint(t90a,red). weight(t90a,18). next_car(t90a,t90b).
has_car(t90,t90b). cargo(t90b,cabbages). paint(t90b,red). weight(t90b,26). next_car(t90b,t90c).
has_car(t90,t90c). cargo(t90c,goats). paint(t90c,red). weight(t90c,19). roofed(t90c).

has_car(t91,t91a). cargo(t91a,pianos). paint(t91a,red). weight(t91a,18). next_car(t91a,t91b).
has_car(t91,t91b). cargo(t91b,goats). paint(t91b,red). weight(t91b,20). next_car(t91b,t91c).
has_car(t91,t91c). cargo(t91c,goats). paint(t91c,green). weight(t91c,15). next_car(t91c,t91d).
has_car(t91,t91d). cargo(t91d,pianos). paint(t91d,blue). weight(t91d,24). next_car(t91d,t91e).
has_car(t91,t91e). cargo(t91e,timber). paint(t91e,green). weight(t91e,23). next_car(t91e,t91f).
has_car(t91,t91f). cargo(t91f,pianos). paint(t91f,red). weight(t91f,24). roofed(t91f). next_car(t91f,t91g).
has_car(t91,t91g). cargo(t91g,coal). paint(t91g,green). weight(t91g,35).

has_car(t92,t92a). cargo(t92a,coal). paint(t92a,green). weight(t92a,40). next_car(t92a,t92b).
has_car(t92,t92b). cargo(t92b,coal). paint(t92b,red). weight(t92b,33). roofed(t92b). next_car(t92b,t92c).
has_car(t92,t92c). cargo(t92c,goats). paint(t92c,red). weight(t92c,10). next_car(t92c,t92d).
has_car(t92,t92d). cargo(t92d,timber). paint(t92d,blue). weight(t92d,36). next_car(t92d,t92e).
has_car(t92,t92e). cargo(t92e,pianos). paint(t92e,red). weight(t92e,25). roofed(t92e). next_car(t92e,t92f).
has_car(t92,t92f). cargo(t92f,cabbages). paint(t92f,green). weight(t92f,23). roofed(t92f). next_car(t92f,t92g).
has_car(t92,t92g). cargo(t92g,pianos). paint(t92g,blue). weight(t92g,13). roofed(t92g).

has_car(t93,t93a). cargo(t93a,goats). paint(t93a,red). weight(t93a,14). roofed(t93a). next_car(t93a,t93b).
has_car(t93,t93b). cargo(t93b,timber). paint(t93b,green). weight(t93b,38). next_car(t93b,t93c).
has_car(t93,t93c). cargo(t93c,timber). paint(t93c,green). weight(t93c,30). next_car(t93c,t93d).
has_car(t93,t93d). cargo(t93d,goats). paint(t93d,blue). weight(t93d,15). next_car(t93d,t93e).
has_car(t93,t93e). cargo(t93e,goats). paint(t93e,blue). weight(t93e,18). roofed(t93e). next_car(t93e,t93f).
has_car(t93,t93f). cargo(t93f,coal). paint(t93f,green). weight(t93f,29). roofed(t93f).

has_car(t94,t94a). cargo(t94a,timber). paint(t94a,green). weight(t94a,36). next_car(t94a,t94b).
has_car(t94,t94b). cargo(t94b,cabbages). paint(t94b,green). weight(t94b,16). next_car(t94b,t94c).
has_car(t94,t94c). cargo(t94c,goats). paint(t94c,blue). weight(t94c,18). roofed(t94c). next_car(t94c,t94d).
has_car(t94,t94d). cargo(t94d,pianos). paint(t94d,green). weight(t94d,21).

has_car(t95,t95a). cargo(t95a,goats). paint(t95a,green). weight(t95a,13). next_car(t95a,t95b).
has_car(t95,t95b). cargo(t95b,cabbages). paint(t95b,green). weight(t95b,21). roofed(t95b). next_car(t95b,t95c).
has_car(t95,t95c). cargo(t95c,goats). paint(t95c,green). weight(t95c,14). roofed(t95c). next_car(t95c,t95d).
has_car(t95,t95d). cargo(t95d,goats). paint(t95d,red). weight(t95d,12). roofed(t95d). next_car(t95d,t95e).
has_car(t95,t95e). cargo(t95e,timber). paint(t95e,green). weight(t95e,37). roofed(t95e). next_car(t95e,t95f).
has_car(t95,t95f). cargo(t95f,pianos). paint(t95f,green). weight(t95f,22). roofed(t95f).

has_car(t96,t96a). cargo(t96a,cabbages). paint(t96a,blue). weight(t96a,17). next_car(t96a,t96b).
has_car(t96,t96b). cargo(t96b,coal). paint(t96b,blue). weight(t96b,32). roofed(t96b). next_car(t96b,t96c).
has_car(t96,t96c). cargo(t96c,coal). paint(t96c,green). weight(t96c,45).

has_car(t97,t97a). cargo(t97a,coal). paint(t97a,blue). weight(t97a,33). next_car(t97a,t97b).
has_car(t97,t97b). cargo(t97b,timber). paint(t97b,blue). weight(t97b,28). roofed(t97b). next_car(t97b,t97c).
has_car(t97,t97c). cargo(t97c,coal). paint(t97c,blue). weight(t97c,42). roofed(t97c). next_car(t97c,t97d).
has_car(t97,t97d). cargo(t97d,pianos). paint(t97d,red). weight(t97d,22). roofed(t97d). next_car(t97d,t97e).
has_car(t97,t97e). cargo(t97e,cabbages). paint(t97e,blue). weight(t97e,22).

has_car(t98,t98a). cargo(t98a,goats). paint(t98a,red). weight(t98a,10). next_car(t98a,t98b).
has_car(t98,t98b). cargo(t98b,timber). paint(t98b,blue). weight(t98b,35). next_car(t98b,t98c).
has_car(t98,t98c). cargo(t98c,goats). paint(t98c,blue). weight(t98c,10). next_car(t98c,t98d).
has_car(t98,t98d). cargo(t98d,goats). paint(t98d,green). weight(t98d,18). roofed(t98d).

has_car(t99,t99a). cargo(t99a,goats). paint(t99a,red). weight(t99a,17). roofed(t99a). next_car(t99a,t99b).
has_car(t99,t99b). cargo(t99b,coal). paint(t99b,red). weight(t99b,36). next_car(t99b,t99c).
has_car(t99,t99c). cargo(t99c,cabbages). paint(t99c,red). weight(t99c,28). next_car(t99c,t99d).
has_car(t99,t99d). cargo(t99d,goats). paint(t99d,blue). weight(t99d,10). roofed(t99d). next_car(t99d,t99e).
has_car(t99,t99e). cargo(t99e,timber). paint(t99e,red). weight(t99e,37).

has_car(t100,t100a). cargo(t100a,cabbages). paint(t100a,green). weight(t100a,19). roofed(t100a). next_car(t100a,t100b).
has_car(t100,t100b). cargo(t100b,goats). paint(t100b,green). weight(t100b,18). next_car(t100b,t100c).
has_car(t100,t100c). cargo(t100c,coal). paint(t100c,green). weight(t100c,43). roofed(t100c). next_car(t100c,t100d).
has_car(t100,t100d). cargo(t100d,coal). paint(t100d,red). weight(t100d,43). roofed(t100d). next_car(t100d,t100e).
has_car(t100,t100e). cargo(t100e,goats). paint(t100e,green). weight(t100e,16). roofed(t100e). next_car(t100e,t100f).
has_car(t100,t100f). cargo(t100f,timber). paint(t100f,blue). weight(t100f,31).

has_car(t101,t101a). cargo(t101a,goats). paint(t101a,red). weight(t101a,16). next_car(t101a,t101b).
has_car(t101,t101b). cargo(t101b,goats). paint(t101b,red). weight(t101b,17). roofed(t101b). next_car(t101b,t101c).
has_car(t101,t101c). cargo(t101c,cabbages). paint(t101c,red). weight(t101c,23). roofed(t101c). next_car(t101c,t101d).
has_car(t101,t101d). cargo(t101d,cabbages). paint(t101d,blue). weight(t101d,15). roofed(t101d). next_car(t101d,t101e).
has_car(t101,t101e). cargo(t101e,goats). paint(t101e,red). weight(t101e,19).

has_car(t102,t102a). cargo(t102a,coal). paint(t102a,blue). weight(t102a,39). roofed(t102a). next_car(t102a,t102b).
has_car(t102,t102b). cargo(t102b,cabbages). paint(t102b,green). weight(t102b,22). roofed(t102b). next_car(t102b,t102c).
has_car(t102,t102c). cargo(t102c,coal). paint(t102c,blue). weight(t102c,27). roofed(t102c). next_car(t102c,t102d).
has_car(t102,t102d). cargo(t102d,cabbages). paint(t102d,red). weight(t102d,20). next_car(t102d,t102e).
has_car(t102,t102e). cargo(t102e,goats). paint(t102e,red). weight(t102e,18). roofed(t102e). next_car(t102e,t102f).
has_car(t102,t102f). cargo(t102f,coal). paint(t102f,blue). weight(t102f,37). next_car(t102f,t102g).
has_car(t102,t102g). cargo(t102g,cabbages). paint(t102g,red). weight(t102g,16). roofed(t102g).

has_car(t103,t103a). cargo(t103a,goats). paint(t103a,blue). weight(t103a,20). next_car(t103a,t103b).
has_car(t103,t103b). cargo(t103b,cabbages). paint(t103b,green). weight(t103b,14). next_car(t103b,t103c).
has_car(t103,t103c). cargo(t103c,cabbages). paint(t103c,green). weight(t103c,22). roofed(t103c). next_car(t103c,t103d).
has_car(t103,t103d). cargo(t103d,goats). paint(t103d,red). weight(t103d,19). next_car(t103d,t103e).
has_car(t103,t103e). cargo(t103e,coal). paint(t103e,blue). weight(t103e,27). roofed(t103e).

has_car(t104,t104a). cargo(t104a,goats). paint(t104a,green). weight(t104a,17). next_car(t104a,t104b).
has_car(t104,t104b). cargo(t104b,pianos). paint(t104b,blue). weight(t104b,17). next_car(t104b,t104c).
has_car(t104,t104c). cargo(t104c,goats). paint(t104c,green). weight(t104c,18). roofed(t104c). next_car(t104c,t104d).
has_car(t104,t104d). cargo(t104d,pianos). paint(t104d,blue). weight(t104d,18). roofed(t104d). next_car(t104d,t104e).
has_car(t104,t104e). cargo(t104e,cabbages). paint(t104e,red). weight(t104e,16). next_car(t104e,t104f).
has_car(t104,t104f). cargo(t104f,coal). paint(t104f,green). weight(t104f,45). next_car(t104f,t104g).
has_car(t104,t104g). cargo(t104g,coal). paint(t104g,red). weight(t104g,27).

has_car(t105,t105a). cargo(t105a,cabbages). paint(t105a,green). weight(t105a,26). next_car(t105a,t105b).
has_car(t105,t105b). cargo(t105b,pianos). paint(t105b,red). weight(t105b,12). roofed(t105b). next_car(t105b,t105c).
has_car(t105,t105c). cargo(t105c,goats). paint(t105c,red). weight(t105c,13). roofed(t105c). next_car(t105c,t105d).
has_car(t105,t105d). cargo(t105d,coal). paint(t105d,green). weight(t105d,29). roofed(t105d).

has_car(t106,t106a). cargo(t106a,timber). paint(t106a,red). weight(t106a,35). next_car(t106a,t106b).
has_car(t106,t106b). cargo(t106b,goats). paint(t106b,red). weight(t106b,11). roofed(t106b). next_car(t106b,t106c).
has_car(t106,t106c). cargo(t106c,cabbages). paint(t106c,green). weight(t106c,24). roofed(t106c). next_car(t106c,t106d).
has_car(t106,t106d). cargo(t106d,cabbages). paint(t106d,blue). weight(t106d,24). roofed(t106d). next_car(t106d,t106e).
has_car(t106,t106e). cargo(t106e,goats). paint(t106e,blue). weight(t106e,11). next_car(t106e,t106f).
has_car(t106,t106f). cargo(t106f,timber). paint(t106f,red). weight(t106f,25). roofed(t106f).

has_car(t107,t107a). cargo(t107a,cabbages). paint(t107a,green). weight(t107a,20). roofed(t107a). next_car(t107a,t107b).
has_car(t107,t107b). cargo(t107b,coal). paint(t107b,green). weight(t107b,41). roofed(t107b). next_car(t107b,t107c).
has_car(t107,t107c). cargo(t107c,goats). paint(t107c,blue). weight(t107c,19). next_car(t107c,t107d).
has_car(t107,t107d). cargo(t107d,cabbages). paint(t107d,red). weight(t107d,27). roofed(t107d).

has_car(t108,t108a). cargo(t108a,coal). paint(t108a,blue). weight(t108a,45). next_car(t108a,t108b).
has_car(t108,t108b). cargo(t108b,coal). paint(t108b,red). weight(t108b,30). next_car(t108b,t108c).
has_car(t108,t108c). cargo(t108c,coal). paint(t108c,green). weight(t108c,44). next_car(t108c,t108d).
has_car(t108,t108d). cargo(t108d,timber). paint(t108d,red). weight(t108d,20). next_car(t108d,t108e).
has_car(t108,t108e). cargo(t108e,cabbages). paint(t108e,blue). weight(t108e,22). next_car(t108e,t108f).
has_car(t108,t108f). cargo(t108f,goats). paint(t108f,green). weight(t108f,16).

has_car(t109,t109a). cargo(t109a,cabbages). paint(t109a,green). weight(t109a,21). next_car(t109a,t109b).
has_car(t109,t109b). cargo(t109b,goats). paint(t109b,red). weight(t109b,20). next_car(t109b,t109c).
has_car(t109,t109c). cargo(t109c,coal). paint(t109c,blue). weight(t109c,34). roofed(t109c).

has_car(t110,t110a). cargo(t110a,coal). paint(t110a,green). weight(t110a,35). roofed(t110a). next_car(t110a,t110b).
has_car(t110,t110b). cargo(t110b,cabbages). paint(t110b,red). weight(t110b,25). roofed(t110b). next_car(t110b,t110c).
has_car(t110,t110c). cargo(t110c,goats). paint(t110c,green). weight(t110c,11). roofed(t110c).

has_car(t111,t111a). cargo(t111a,goats). paint(t111a,blue). weight(t111a,15). next_car(t111a,t111b).
has_car(t111,t111b). cargo(t111b,coal). paint(t111b,green). weight(t111b,44). roofed(t111b). next_car(t111b,t111c).
has_car(t111,t111c). cargo(t111c,timber). paint(t111c,green). weight(t111c,34). roofed(t111c). next_car(t111c,t111d).
has_car(t111,t111d). cargo(t111d,pianos). paint(t111d,green). weight(t111d,25). next_car(t111d,t111e).
has_car(t111,t111e). cargo(t111e,pianos). paint(t111e,red). weight(t111e,12). roofed(t111e). next_car(t111e,t111f).
has_car(t111,t111f). cargo(t111f,pianos). paint(t111f,green). weight(t111f,16). roofed(t111f). next_car(t111f,t111g).
has_car(t111,t111g). cargo(t111g,goats). paint(t111g,red). weight(t111g,12). roofed(t111g).

has_car(t112,t112a). cargo(t112a,timber). paint(t112a,red). weight(t112a,29). next_car(t112a,t112b).
has_car(t112,t112b). cargo(t112b,goats). paint(t112b,green). weight(t112b,16). roofed(t112b). next_car(t112b,t112c).
has_car(t112,t112c). cargo(t112c,timber). paint(t112c,blue). weight(t112c,37). next_car(t112c,t112d).
has_car(t112,t112d). cargo(t112d,pianos). paint(t112d,green). weight(t112d,13). roofed(t112d). next_car(t112d,t112e).
has_car(t112,t112e). cargo(t112e,timber). paint(t112e,red). weight(t112e,27). roofed(t112e). next_car(t112e,t112f).
has_car(t112,t112f). cargo(t112f,coal). paint(t112f,red). weight(t112f,30). roofed(t112f).

has_car(t113,t113a). cargo(t113a,cabbages). paint(t113a,red). weight(t113a,27). next_car(t113a,t113b).
has_car(t113,t113b). cargo(t113b,coal). paint(t113b,blue). weight(t113b,33). roofed(t113b). next_car(t113b,t113c).
has_car(t113,t113c). cargo(t113c,timber). paint(t113c,red). weight(t113c,34). next_car(t113c,t113d).
has_car(t113,t113d). cargo(t113d,pianos). paint(t113d,blue). weight(t113d,15). roofed(t113d). next_car(t113d,t113e).
has_car(t113,t113e). cargo(t113e,cabbages). paint(t113e,green). weight(t113e,24). roofed(t113e). next_car(t113e,t113f).
has_car(t113,t113f). cargo(t113f,goats). paint(t113f,green). weight(t113f,12). next_car(t113f,t113g).
has_car(t113,t113g). cargo(t113g,timber). paint(t113g,red). weight(t113g,22). roofed(t113g).

has_car(t114,t114a). cargo(t114a,coal). paint(t114a,blue). weight(t114a,34). roofed(t114a). next_car(t114a,t114b).
has_car(t114,t114b). cargo(t114b,cabbages). paint(t114b,blue). weight(t114b,15). next_car(t114b,t114c).
has_car(t114,t114c). cargo(t114c,goats). paint(t114c,red). weight(t114c,20). roofed(t114c).

has_car(t115,t115a). cargo(t115a,timber). paint(t115a,green). weight(t115a,36). next_car(t115a,t115b).
has_car(t115,t115b). cargo(t115b,pianos). paint(t115b,blue). weight(t115b,16). next_car(t115b,t115c).
has_car(t115,t115c). cargo(t115c,cabbages). paint(t115c,red). weight(t115c,25).

has_car(t116,t116a). cargo(t116a,cabbages). paint(t116a,red). weight(t116a,26). next_car(t116a,t116b).
has_car(t116,t116b). cargo(t116b,timber). paint(t116b,blue). weight(t116b,38). roofed(t116b). next_car(t116b,t116c).
has_car(t116,t116c). cargo(t116c,goats). paint(t116c,green). weight(t116c,15). next_car(t116c,t116d).
has_car(t116,t116d). cargo(t116d,goats). paint(t116d,green). weight(t116d,11).

has_car(t117,t117a). cargo(t117a,goats). paint(t117a,blue). weight(t117a,11). next_car(t117a,t117b).
has_car(t117,t117b). cargo(t117b,goats). paint(t117b,green). weight(t117b,12). next_car(t117b,t117c).
has_car(t117,t117c). cargo(t117c,cabbages). paint(t117c,red). weight(t117c,24). next_car(t117c,t117d).
has_car(t117,t117d). cargo(t117d,goats). paint(t117d,blue). weight(t117d,12). roofed(t117d). next_car(t117d,t117e).
has_car(t117,t117e). cargo(t117e,cabbages). paint(t117e,blue). weight(t117e,30). next_car(t117e,t117f).
has_car(t117,t117f). cargo(t117f,cabbages). paint(t117f,red). weight(t117f,26). roofed(t117f). next_car(t117f,t117g).
has_car(t117,t117g). cargo(t117g,cabbages). paint(t117g,green). weight(t117g,23).

has_car(t118,t118a). cargo(t118a,cabbages). paint(t118a,blue). weight(t118a,28). roofed(t118a). next_car(t118a,t118b).
has_car(t118,t118b). cargo(t118b,goats). paint(t118b,red). weight(t118b,16). roofed(t118b). next_car(t118b,t118c).
has_car(t118,t118c). cargo(t118c,pianos). paint(t118c,red). weight(t118c,25). roofed(t118c). next_car(t118c,t118d).
has_car(t118,t118d). cargo(t118d,cabbages). paint(t118d,green). weight(t118d,23). roofed(t118d).

has_car(t119,t119a). cargo(t119a,timber). paint(t119a,red). weight(t119a,22). next_car(t119a,t119b).
has_car(t119,t119b). cargo(t119b,coal). paint(t119b,green). weight(t119b,25). roofed(t119b). next_car(t119b,t119c).
has_car(t119,t119c). cargo(t119c,coal). paint(t119c,green). weight(t119c,38). roofed(t119c). next_car(t119c,t119d).
has_car(t119,t119d). cargo(t119d,goats). paint(t119d,blue). weight(t119d,17).

has_car(t120,t120a). cargo(t120a,timber). paint(t120a,blue). weight(t120a,26). next_car(t120a,t120b).
has_car(t120,t120b). cargo(t120b,goats). paint(t120b,green). weight(t120b,16). roofed(t120b). next_car(t120b,t120c).
has_car(t120,t120c). cargo(t120c,timber). paint(t120c,red). weight(t120c,33).

has_car(t121,t121a). cargo(t121a,cabbages). paint(t121a,green). weight(t121a,14). roofed(t121a). next_car(t121a,t121b).
has_car(t121,t121b). cargo(t121b,goats). paint(t121b,red). weight(t121b,18). roofed(t121b). next_car(t121b,t121c).
has_car(t121,t121c). cargo(t121c,timber). paint(t121c,blue). weight(t121c,26). roofed(t121c). next_car(t121c,t121d).
has_car(t121,t121d). cargo(t121d,cabbages). paint(t121d,red). weight(t121d,18). roofed(t121d).

has_car(t122,t122a). cargo(t122a,cabbages). paint(t122a,green). weight(t122a,30). next_car(t122a,t122b).
has_car(t122,t122b). cargo(t122b,cabbages). paint(t122b,green). weight(t122b,22). next_car(t122b,t122c).
has_car(t122,t122c). cargo(t122c,cabbages). paint(t122c,blue). weight(t122c,23). next_car(t122c,t122d).
has_car(t122,t122d). cargo(t122d,pianos). paint(t122d,green). weight(t122d,17). roofed(t122d). next_car(t122d,t122e).
has_car(t122,t122e). cargo(t122e,pianos). paint(t122e,blue). weight(t122e,13). next_car(t122e,t122f).
has_car(t122,t122f). cargo(t122f,cabbages). paint(t122f,green). weight(t122f,16). next_car(t122f,t122g).
has_car(t122,t122g). cargo(t122g,coal). paint(t122g,red). weight(t122g,37).

has_car(t123,t123a). cargo(t123a,cabbages). paint(t123a,blue). weight(t123a,22). next_car(t123a,t123b).
has_car(t123,t123b). cargo(t123b,cabbages). paint(t123b,blue). weight(t123b,22). roofed(t123b). next_car(t123b,t123c).
has_car(t123,t123c). cargo(t123c,coal). paint(t123c,red). weight(t123c,32). roofed(t123c). next_car(t123c,t123d).
has_car(t123,t123d). cargo(t123d,cabbages). paint(t123d,red). weight(t123d,28). roofed(t123d).

has_car(t124,t124a). cargo(t124a,timber). paint(t124a,blue). weight(t124a,33). roofed(t124a). next_car(t124a,t124b).
has_car(t124,t124b). cargo(t124b,cabbages). paint(t124b,blue). weight(t124b,19). roofed(t124b). next_car(t124b,t124c).
has_car(t124,t124c). cargo(t124c,coal). paint(t124c,blue). weight(t124c,40). roofed(t124c). next_car(t124c,t124d).
has_car(t124,t124d). cargo(t124d,timber). paint(t124d,green). weight(t124d,33). roofed(t124d). next_car(t124d,t124e).
has_car(t124,t124e). cargo(t124e,cabbages). paint(t124e,blue). weight(t124e,25). roofed(t124e). next_car(t124e,t124f).
has_car(t124,t124f). cargo(t124f,goats). paint(t124f,blue). weight(t124f,12).

has_car(t125,t125a). cargo(t125a,cabbages). paint(t125a,green). weight(t125a,17). roofed(t125a). next_car(t125a,t125b).
has_car(t125,t125b). cargo(t125b,goats). paint(t125b,red). weight(t125b,11). roofed(t125b). next_car(t125b,t125c).
has_car(t125,t125c). cargo(t125c,timber). paint(t125c,red). weight(t125c,22). next_car(t125c,t125d).
has_car(t125,t125d). cargo(t125d,pianos). paint(t125d,blue). weight(t125d,18). roofed(t125d).

has_car(t126,t126a). cargo(t126a,pianos). paint(t126a,green). weight(t126a,22). next_car(t126a,t126b).
has_car(t126,t126b). cargo(t126b,cabbages). paint(t126b,blue). weight(t126b,19). next_car(t126b,t126c).
has_car(t126,t126c). cargo(t126c,goats). paint(t126c,green). weight(t126c,17). next_car(t126c,t126d).
has_car(t126,t126d). cargo(t126d,goats). paint(t126d,red). weight(t126d,16). next_car(t126d,t126e).
has_car(t126,t126e). cargo(t126e,pianos). paint(t126e,red). weight(t126e,26). roofed(t126e). next_car(t126e,t126f).
has_car(t126,t126f). cargo(t126f,pianos). paint(t126f,green). weight(t126f,23). roofed(t126f).

has_car(t127,t127a). cargo(t127a,coal). paint(t127a,green). weight(t127a,36). next_car(t127a,t127b).
has_car(t127,t127b). cargo(t127b,pianos). paint(t127b,red). weight(t127b,20). roofed(t127b). next_car(t127b,t127c).
has_car(t127,t127c). cargo(t127c,cabbages). paint(t127c,green). weight(t127c,19). next_car(t127c,t127d).
has_car(t127,t127d). cargo(t127d,timber). paint(t127d,green). weight(t127d,27). roofed(t127d). next_car(t127d,t127e).
has_car(t127,t127e). cargo(t127e,goats). paint(t127e,red). weight(t127e,14). roofed(t127e). next_car(t127e,t127f).
has_car(t127,t127f). cargo(t127f,timber). paint(t127f,blue). weight(t127f,32). next_car(t127f,t127g).
has_car(t127,t127g). cargo(t127g,pianos). paint(t127g,red). weight(t127g,24).

has_car(t128,t128a). cargo(t128a,goats). paint(t128a,red). weight(t128a,13). next_car(t128a,t128b).
has_car(t128,t128b). cargo(t128b,pianos). paint(t128b,green). weight(t128b,19). next_car(t128b,t128c).
has_car(t128,t128c). cargo(t128c,goats). paint(t128c,green). weight(t128c,10). roofed(t128c). next_car(t128c,t128d).
has_car(t128,t128d). cargo(t128d,cabbages). paint(t128d,red). weight(t128d,23). roofed(t128d).

has_car(t129,t129a). cargo(t129a,pianos). paint(t129a,green). weight(t129a,17). next_car(t129a,t129b).
has_car(t129,t129b). cargo(t129b,cabbages). paint(t129b,green). weight(t129b,30). roofed(t129b). next_car(t129b,t129c).
has_car(t129,t129c). cargo(t129c,goats). paint(t129c,red). weight(t129c,18).

has_car(t130,t130a). cargo(t130a,pianos). paint(t130a,red). weight(t130a,22). roofed(t130a). next_car(t130a,t130b).
has_car(t130,t130b). cargo(t130b,goats). paint(t130b,red). weight(t130b,12). roofed(t130b). next_car(t130b,t130c).
has_car(t130,t130c). cargo(t130c,timber). paint(t130c,red). weight(t130c,37). roofed(t130c). next_car(t130c,t130d).
has_car(t130,t130d). cargo(t130d,timber). paint(t130d,red). weight(t130d,23). next_car(t130d,t130e).
has_car(t130,t130e). cargo(t130e,goats). paint(t130e,green). weight(t130e,14). roofed(t130e). next_car(t130e,t130f).
has_car(t130,t130f). cargo(t130f,coal). paint(t130f,red). weight(t130f,26). roofed(t130f).

has_car(t131,t131a). cargo(t131a,cabbages). paint(t131a,red). weight(t131a,27). roofed(t131a). next_car(t131a,t131b).
has_car(t131,t131b). cargo(t131b,goats). paint(t131b,blue). weight(t131b,17). next_car(t131b,t131c).
has_car(t131,t131c). cargo(t131c,goats). paint(t131c,blue). weight(t131c,18). next_car(t131c,t131d).
has_car(t131,t131d). cargo(t131d,cabbages). paint(t131d,blue). weight(t131d,20). next_car(t131d,t131e).
has_car(t131,t131e). cargo(t131e,coal). paint(t131e,green). weight(t131e,37). roofed(t131e).

has_car(t132,t132a). cargo(t132a,goats). paint(t132a,blue). weight(t132a,11). next_car(t132a,t132b).
has_car(t132,t132b). cargo(t132b,goats). paint(t132b,blue). weight(t132b,17). next_car(t132b,t132c).
has_car(t132,t132c). cargo(t132c,cabbages). paint(t132c,red). weight(t132c,21). roofed(t132c). next_car(t132c,t132d).
has_car(t132,t132d). cargo(t132d,goats). paint(t132d,blue). weight(t132d,17). roofed(t132d). next_car(t132d,t132e).
has_car(t132,t132e). cargo(t132e,pianos). paint(t132e,red). weight(t132e,21). next_car(t132e,t132f).
has_car(t132,t132f). cargo(t132f,pianos). paint(t132f,green). weight(t132f,24). next_car(t132f,t132g).
has_car(t132,t132g). cargo(t132g,coal). paint(t132g,green). weight(t132g,44).

has_car(t133,t133a). cargo(t133a,pianos). paint(t133a,green). weight(t133a,24). roofed(t133a). next_car(t133a,t133b).
has_car(t133,t133b). cargo(t133b,cabbages). paint(t133b,blue). weight(t133b,24). roofed(t133b). next_car(t133b,t133c).
has_car(t133,t133c). cargo(t133c,goats). paint(t133c,blue). weight(t133c,18). roofed(t133c).

has_car(t134,t134a). cargo(t134a,cabbages). paint(t134a,green). weight(t134a,19). roofed(t134a). next_car(t134a,t134b).
has_car(t134,t134b). cargo(t134b,goats). paint(t134b,green). weight(t134b,19). next_car(t134b,t134c).
has_car(t134,t134c). cargo(t134c,goats). paint(t134c,blue). weight(t134c,19). roofed(t134c). next_car(t134c,t134d).
has_car(t134,t134d). cargo(t134d,pianos). paint(t134d,red). weight(t134d,13). roofed(t134d). next_car(t134d,t134e).
has_car(t134,t134e). cargo(t134e,cabbages). paint(t134e,red). weight(t134e,16).

has_car(t135,t135a). cargo(t135a,timber). paint(t135a,blue). weight(t135a,22). roofed(t135a). next_car(t135a,t135b).
has_car(t135,t135b). cargo(t135b,pianos). paint(t135b,green). weight(t135b,12). roofed(t135b). next_car(t135b,t135c).
has_car(t135,t135c). cargo(t135c,coal). paint(t135c,blue). weight(t135c,41). roofed(t135c). next_car(t135c,t135d).
has_car(t135,t135d). cargo(t135d,pianos). paint(t135d,blue). weight(t135d,16). roofed(t135d). next_car(t135d,t135e).
has_car(t135,t135e). cargo(t135e,cabbages). paint(t135e,red). weight(t135e,24). next_car(t135e,t135f).
has_car(t135,t135f). cargo(t135f,goats). paint(t135f,blue). weight(t135f,18). roofed(t135f).

has_car(t136,t136a). cargo(t136a,timber). paint(t136a,green). weight(t136a,24). next_car(t136a,t136b).
has_car(t136,t136b). cargo(t136b,timber). paint(t136b,red). weight(t136b,22). roofed(t136b). next_car(t136b,t136c).
has_car(t136,t136c). cargo(t136c,cabbages). paint(t136c,red). weight(t136c,20). next_car(t136c,t136d).
has_car(t136,t136d). cargo(t136d,cabbages). paint(t136d,green). weight(t136d,22). roofed(t136d). next_car(t136d,t136e).
has_car(t136,t136e). cargo(t136e,cabbages). paint(t136e,green). weight(t136e,19). next_car(t136e,t136f).
has_car(t136,t136f). cargo(t136f,goats). paint(t136f,blue). weight(t136f,16). next_car(t136f,t136g).
has_car(t136,t136g). cargo(t136g,timber). paint(t136g,green). weight(t136g,27). roofed(t136g).

has_car(t137,t137a). cargo(t137a,pianos). paint(t137a,blue). weight(t137a,20). roofed(t137a). next_car(t137a,t137b).
has_car(t137,t137b). cargo(t137b,pianos). paint(t137b,red). weight(t137b,12). roofed(t137b). next_car(t137b,t137c).
has_car(t137,t137c). cargo(t137c,pianos). paint(t137c,green). weight(t137c,21). next_car(t137c,t137d).
has_car(t137,t137d). cargo(t137d,cabbages). paint(t137d,red). weight(t137d,28). roofed(t137d).

has_car(t138,t138a). cargo(t138a,coal). paint(t138a,green). weight(t138a,44). next_car(t138a,t138b).
has_car(t138,t138b). cargo(t138b,pianos). paint(t138b,red). weight(t138b,26). roofed(t138b). next_car(t138b,t138c).
has_car(t138,t138c). cargo(t138c,pianos). paint(t138c,red). weight(t138c,19). next_car(t138c,t138d).
has_car(t138,t138d). cargo(t138d,pianos). paint(t138d,blue). weight(t138d,21). roofed(t138d).

has_car(t139,t139a). cargo(t139a,timber). paint(t139a,red). weight(t139a,23). roofed(t139a). next_car(t139a,t139b).
has_car(t139,t139b). cargo(t139b,timber). paint(t139b,blue). weight(t139b,21). next_car(t139b,t139c).
has_car(t139,t139c). cargo(t139c,cabbages). paint(t139c,blue). weight(t139c,28). next_car(t139c,t139d).
has_car(t139,t139d). cargo(t139d,goats). paint(t139d,green). weight(t139d,15). next_car(t139d,t139e).
has_car(t139,t139e). cargo(t139e,pianos). paint(t139e,green). weight(t139e,17). roofed(t139e).

has_car(t140,t140a). cargo(t140a,timber). paint(t140a,green). weight(t140a,23). next_car(t140a,t140b).
has_car(t140,t140b). cargo(t140b,cabbages). paint(t140b,blue). weight(t140b,27). next_car(t140b,t140c).
has_car(t140,t140c). cargo(t140c,goats). paint(t140c,red). weight(t140c,14). next_car(t140c,t140d).
has_car(t140,t140d). cargo(t140d,goats). paint(t140d,blue). weight(t140d,19). next_car(t140d,t140e).
has_car(t140,t140e). cargo(t140e,pianos). paint(t140e,blue). weight(t140e,14). next_car(t140e,t140f).
has_car(t140,t140f). cargo(t140f,cabbages). paint(t140f,green). weight(t140f,21).

has_car(t141,t141a). cargo(t141a,goats). paint(t141a,blue). weight(t141a,17). next_car(t141a,t141b).
has_car(t141,t141b). cargo(t141b,cabbages). paint(t141b,green). weight(t141b,29). next_car(t141b,t141c).
has_car(t141,t141c). cargo(t141c,goats). paint(t141c,green). weight(t141c,20). next_car(t141c,t141d).
has_car(t141,t141d). cargo(t141d,goats). paint(t141d,green). weight(t141d,15). next_car(t141d,t141e).
has_car(t141,t141e). cargo(t141e,timber). paint(t141e,blue). weight(t141e,22). next_car(t141e,t141f).
has_car(t141,t141f). cargo(t141f,timber). paint(t141f,red). weight(t141f,38).

has_car(t142,t142a). cargo(t142a,goats). paint(t142a,red). weight(t142a,13). roofed(t142a). next_car(t142a,t142b).
has_car(t142,t142b). cargo(t142b,goats). paint(t142b,red). weight(t142b,18). roofed(t142b). next_car(t142b,t142c).
has_car(t142,t142c). cargo(t142c,goats). paint(t142c,green). weight(t142c,11). roofed(t142c). next_car(t142c,t142d).
has_car(t142,t142d). cargo(t142d,goats). paint(t142d,green). weight(t142d,10). next_car(t142d,t142e).
has_car(t142,t142e). cargo(t142e,timber). paint(t142e,blue). weight(t142e,25). next_car(t142e,t142f).
has_car(t142,t142f). cargo(t142f,coal). paint(t142f,blue). weight(t142f,39).

has_car(t143,t143a). cargo(t143a,pianos). paint(t143a,red). weight(t143a,16). roofed(t143a). next_car(t143a,t143b).
has_car(t143,t143b). cargo(t143b,cabbages). paint(t143b,red). weight(t143b,26). next_car(t143b,t143c).
has_car(t143,t143c). cargo(t143c,cabbages). paint(t143c,red). weight(t143c,21). roofed(t143c). next_car(t143c,t143d).
has_car(t143,t143d). cargo(t143d,coal). paint(t143d,red). weight(t143d,41).

has_car(t144,t144a). cargo(t144a,cabbages). paint(t144a,red). weight(t144a,15). roofed(t144a). next_car(t144a,t144b).
has_car(t144,t144b). cargo(t144b,goats). paint(t144b,blue). weight(t144b,16). next_car(t144b,t144c).
has_car(t144,t144c). cargo(t144c,timber). paint(t144c,blue). weight(t144c,35). roofed(t144c).

has_car(t145,t145a). cargo(t145a,cabbages). paint(t145a,blue). weight(t145a,27). roofed(t145a). next_car(t145a,t145b).
has_car(t145,t145b). cargo(t145b,goats). paint(t145b,green). weight(t145b,19). next_car(t145b,t145c).
has_car(t145,t145c). cargo(t145c,goats). paint(t145c,red). weight(t145c,10). roofed(t145c).

has_car(t146,t146a). cargo(t146a,goats). paint(t146a,blue). weight(t146a,12). next_car(t146a,t146b).
has_car(t146,t146b). cargo(t146b,goats). paint(t146b,blue). weight(t146b,11). roofed(t146b). next_car(t146b,t146c).
has_car(t146,t146c). cargo(t146c,timber). paint(t146c,red). weight(t146c,25). next_car(t146c,t146d).
has_car(t146,t146d). cargo(t146d,cabbages). paint(t146d,blue). weight(t146d,20). next_car(t146d,t146e).
has_car(t146,t146e). cargo(t146e,coal). paint(t146e,blue). weight(t146e,43). roofed(t146e).

has_car(t147,t147a). cargo(t147a,goats). paint(t147a,red). weight(t147a,15). roofed(t147a). next_car(t147a,t147b).
has_car(t147,t147b). cargo(t147b,goats). paint(t147b,green). weight(t147b,12). next_car(t147b,t147c).
has_car(t147,t147c). cargo(t147c,coal). paint(t147c,blue). weight(t147c,34). roofed(t147c). next_car(t147c,t147d).
has_car(t147,t147d). cargo(t147d,cabbages). paint(t147d,green). weight(t147d,27). roofed(t147d). next_car(t147d,t147e).
has_car(t147,t147e). cargo(t147e,goats). paint(t147e,blue). weight(t147e,13).

has_car(t148,t148a). cargo(t148a,pianos). paint(t148a,blue). weight(t148a,13). roofed(t148a). next_car(t148a,t148b).
has_car(t148,t148b). cargo(t148b,goats). paint(t148b,green). weight(t148b,12). roofed(t148b). next_car(t148b,t148c).
has_car(t148,t148c). cargo(t148c,cabbages). paint(t148c,green). weight(t148c,28). roofed(t148c). next_car(t148c,t148d).
has_car(t148,t148d). cargo(t148d,goats). paint(t148d,green). weight(t148d,10). roofed(t148d).

has_car(t149,t149a). cargo(t149a,pianos). paint(t149a,blue). weight(t149a,16). roofed(t149a). next_car(t149a,t149b).
has_car(t149,t149b). cargo(t149b,pianos). paint(t149b,red). weight(t149b,18). roofed(t149b). next_car(t149b,t149c).
has_car(t149,t149c). cargo(t149c,goats). paint(t149c,red). weight(t149c,13). next_car(t149c,t149d).
has_car(t149,t149d). cargo(t149d,cabbages). paint(t149d,red). weight(t149d,25). next_car(t149d,t149e).
has_car(t149,t149e). cargo(t149e,pianos). paint(t149e,blue). weight(t149e,15). roofed(t149e). next_car(t149e,t149f).
has_car(t149,t149f). cargo(t149f,timber). paint(t149f,blue). weight(t149f,26). roofed(t149f). next_car(t149f,t149g).
has_car(t149,t149g). cargo(t149g,cabbages). paint(t149g,red). weight(t149g,20). roofed(t149g).

has_car(t150,t150a). cargo(t150a,cabbages). paint(t150a,blue). weight(t150a,15). next_car(t150a,t150b).
has_car(t150,t150b). cargo(t150b,timber). paint(t150b,red). weight(t150b,30). roofed(t150b). next_car(t150b,t150c).
has_car(t150,t150c). cargo(t150c,timber). paint(t150c,green). weight(t150c,33). next_car(t150c,t150d).
has_car(t150,t150d). cargo(t150d,cabbages). paint(t150d,blue). weight(t150d,29). roofed(t150d). next_car(t150d,t150e).
has_car(t150,t150e). cargo(t150e,goats). paint(t150e,red). weight(t150e,19). next_car(t150e,t150f).
has_car(t150,t150f). cargo(t150f,cabbages). paint(t150f,blue). weight(t150f,17). roofed(t150f).

has_car(t151,t151a). cargo(t151a,pianos). paint(t151a,blue). weight(t151a,14). next_car(t151a,t151b).
has_car(t151,t151b). cargo(t151b,pianos). paint(t151b,red). weight(t151b,16). roofed(t151b). next_car(t151b,t151c).
has_car(t151,t151c). cargo(t151c,cabbages). paint(t151c,red). weight(t151c,24). roofed(t151c). next_car(t151c,t151d).
has_car(t151,t151d). cargo(t151d,goats). paint(t151d,blue). weight(t151d,19). roofed(t151d). next_car(t151d,t151e).
has_car(t151,t151e). cargo(t151e,pianos). paint(t151e,blue). weight(t151e,13). roofed(t151e). next_car(t151e,t151f).
has_car(t151,t151f). cargo(t151f,cabbages). paint(t151f,green). weight(t151f,29). roofed(t151f). next_car(t151f,t151g).
has_car(t151,t151g). cargo(t151g,goats). paint(t151g,red). weight(t151g,19). roofed(t151g).

has_car(t152,t152a). cargo(t152a,goats). paint(t152a,green). weight(t152a,13). roofed(t152a). next_car(t152a,t152b).
has_car(t152,t152b). cargo(t152b,cabbages). paint(t152b,green). weight(t152b,15). next_car(t152b,t152c).
has_car(t152,t152c). cargo(t152c,goats). paint(t152c,blue). weight(t152c,12). roofed(t152c). next_car(t152c,t152d).
has_car(t152,t152d). cargo(t152d,cabbages). paint(t152d,red). weight(t152d,27).

has_car(t153,t153a). cargo(t153a,cabbages). paint(t153a,blue). weight(t153a,17). roofed(t153a). next_car(t153a,t153b).
has_car(t153,t153b). cargo(t153b,goats). paint(t153b,blue). weight(t153b,13). roofed(t153b). next_car(t153b,t153c).
has_car(t153,t153c). cargo(t153c,goats). paint(t153c,blue). weight(t153c,13).

has_car(t154,t154a). cargo(t154a,coal). paint(t154a,blue). weight(t154a,28). next_car(t154a,t154b).
has_car(t154,t154b). cargo(t154b,timber). paint(t154b,red). weight(t154b,31). next_car(t154b,t154c).
has_car(t154,t154c). cargo(t154c,goats). paint(t154c,red). weight(t154c,14). next_car(t154c,t154d).
has_car(t154,t154d). cargo(t154d,cabbages). paint(t154d,green). weight(t154d,28). roofed(t154d). next_car(t154d,t154e).
has_car(t154,t154e). cargo(t154e,goats). paint(t154e,red). weight(t154e,18).

has_car(t155,t155a). cargo(t155a,pianos). paint(t155a,blue). weight(t155a,13). roofed(t155a). next_car(t155a,t155b).
has_car(t155,t155b). cargo(t155b,timber). paint(t155b,blue). weight(t155b,35). next_car(t155b,t155c).
has_car(t155,t155c). cargo(t155c,timber). paint(t155c,blue). weight(t155c,22). next_car(t155c,t155d).
has_car(t155,t155d). cargo(t155d,coal). paint(t155d,blue). weight(t155d,34). roofed(t155d).

has_car(t156,t156a). cargo(t156a,cabbages). paint(t156a,blue). weight(t156a,28). next_car(t156a,t156b).
has_car(t156,t156b). cargo(t156b,goats). paint(t156b,green). weight(t156b,14). roofed(t156b). next_car(t156b,t156c).
has_car(t156,t156c). cargo(t156c,cabbages). paint(t156c,red). weight(t156c,24). roofed(t156c). next_car(t156c,t156d).
has_car(t156,t156d). cargo(t156d,pianos). paint(t156d,blue). weight(t156d,22). roofed(t156d).

has_car(t157,t157a). cargo(t157a,cabbages). paint(t157a,green). weight(t157a,21). next_car(t157a,t157b).
has_car(t157,t157b). cargo(t157b,cabbages). paint(t157b,green). weight(t157b,30). next_car(t157b,t157c).
has_car(t157,t157c). cargo(t157c,goats). paint(t157c,blue). weight(t157c,20).

has_car(t158,t158a). cargo(t158a,cabbages). paint(t158a,green). weight(t158a,24). roofed(t158a). next_car(t158a,t158b).
has_car(t158,t158b). cargo(t158b,timber). paint(t158b,green). weight(t158b,26). next_car(t158b,t158c).
has_car(t158,t158c). cargo(t158c,cabbages). paint(t158c,red). weight(t158c,15). roofed(t158c). next_car(t158c,t158d).
has_car(t158,t158d). cargo(t158d,goats). paint(t158d,red). weight(t158d,18).

has_car(t159,t159a). cargo(t159a,pianos). paint(t159a,blue). weight(t159a,26). next_car(t159a,t159b).
has_car(t159,t159b). cargo(t159b,timber). paint(t159b,red). weight(t159b,26). next_car(t159b,t159c).
has_car(t159,t159c). cargo(t159c,goats). paint(t159c,green). weight(t159c,17). roofed(t159c).

has_car(t160,t160a). cargo(t160a,cabbages). paint(t160a,red). weight(t160a,15). roofed(t160a). next_car(t160a,t160b).
has_car(t160,t160b). cargo(t160b,coal). paint(t160b,green). weight(t160b,33). next_car(t160b,t160c).
has_car(t160,t160c). cargo(t160c,pianos). paint(t160c,green). weight(t160c,15). next_car(t160c,t160d).
has_car(t160,t160d). cargo(t160d,pianos). paint(t160d,red). weight(t160d,23). roofed(t160d). next_car(t160d,t160e).
has_car(t160,t160e). cargo(t160e,goats). paint(t160e,red). weight(t160e,11). roofed(t160e). next_car(t160e,t160f).
has_car(t160,t160f). cargo(t160f,goats). paint(t160f,green). weight(t160f,13).

has_car(t161,t161a). cargo(t161a,goats). paint(t161a,blue). weight(t161a,17). roofed(t161a). next_car(t161a,t161b).
has_car(t161,t161b). cargo(t161b,cabbages). paint(t161b,red). weight(t161b,20). roofed(t161b). next_car(t161b,t161c).
has_car(t161,t161c). cargo(t161c,cabbages). paint(t161c,green). weight(t161c,17). roofed(t161c).

has_car(t162,t162a). cargo(t162a,goats). paint(t162a,red). weight(t162a,17). roofed(t162a). next_car(t162a,t162b).
has_car(t162,t162b). cargo(t162b,coal). paint(t162b,blue). weight(t162b,38). next_car(t162b,t162c).
has_car(t162,t162c). cargo(t162c,coal). paint(t162c,red). weight(t162c,32). next_car(t162c,t162d).
has_car(t162,t162d). cargo(t162d,coal). paint(t162d,green). weight(t162d,35).

has_car(t163,t163a). cargo(t163a,coal). paint(t163a,blue). weight(t163a,40). roofed(t163a). next_car(t163a,t163b).
has_car(t163,t163b). cargo(t163b,cabbages). paint(t163b,blue). weight(t163b,24). next_car(t163b,t163c).
has_car(t163,t163c). cargo(t163c,timber). paint(t163c,blue). weight(t163c,21). next_car(t163c,t163d).
has_car(t163,t163d). cargo(t163d,cabbages). paint(t163d,green). weight(t163d,29). next_car(t163d,t163e).
has_car(t163,t163e). cargo(t163e,timber). paint(t163e,blue). weight(t163e,33). next_car(t163e,t163f).
has_car(t163,t163f). cargo(t163f,timber). paint(t163f,blue). weight(t163f,20). roofed(t163f). next_car(t163f,t163g).
has_car(t163,t163g). cargo(t163g,cabbages). paint(t163g,blue). weight(t163g,27). roofed(t163g).

has_car(t164,t164a). cargo(t164a,goats). paint(t164a,red). weight(t164a,13). roofed(t164a). next_car(t164a,t164b).
has_car(t164,t164b). cargo(t164b,cabbages). paint(t164b,green). weight(t164b,22). roofed(t164b). next_car(t164b,t164c).
has_car(t164,t164c). cargo(t164c,pianos). paint(t164c,blue). weight(t164c,18). next_car(t164c,t164d).
has_car(t164,t164d). cargo(t164d,goats). paint(t164d,blue). weight(t164d,17). roofed(t164d). next_car(t164d,t164e).
has_car(t164,t164e). cargo(t164e,goats). paint(t164e,green). weight(t164e,17). next_car(t164e,t164f).
has_car(t164,t164f). cargo(t164f,pianos). paint(t164f,green). weight(t164f,20). next_car(t164f,t164g).
has_car(t164,t164g). cargo(t164g,coal). paint(t164g,green). weight(t164g,36).

has_car(t165,t165a). cargo(t165a,coal). paint(t165a,blue). weight(t165a,32). next_car(t165a,t165b).
has_car(t165,t165b). cargo(t165b,cabbages). paint(t165b,red). weight(t165b,25). next_car(t165b,t165c).
has_car(t165,t165c). cargo(t165c,coal). paint(t165c,green). weight(t165c,42). next_car(t165c,t165d).
has_car(t165,t165d). cargo(t165d,goats). paint(t165d,green). weight(t165d,17). next_car(t165d,t165e).
has_car(t165,t165e). cargo(t165e,pianos). paint(t165e,green). weight(t165e,20). roofed(t165e). next_car(t165e,t165f).
has_car(t165,t165f). cargo(t165f,cabbages). paint(t165f,blue). weight(t165f,25). roofed(t165f). next_car(t165f,t165g).
has_car(t165,t165g). cargo(t165g,goats). paint(t165g,green). weight(t165g,10). roofed(t165g).

has_car(t166,t166a). cargo(t166a,coal). paint(t166a,green). weight(t166a,40). next_car(t166a,t166b).
has_car(t166,t166b). cargo(t166b,goats). paint(t166b,red). weight(t166b,13). next_car(t166b,t166c).
has_car(t166,t166c). cargo(t166c,timber). paint(t166c,blue). weight(t166c,37). roofed(t166c). next_car(t166c,t166d).
has_car(t166,t166d). cargo(t166d,timber). paint(t166d,blue). weight(t166d,24). roofed(t166d). next_car(t166d,t166e).
has_car(t166,t166e). cargo(t166e,timber). paint(t166e,green). weight(t166e,37).

has_car(t167,t167a). cargo(t167a,coal). paint(t167a,green). weight(t167a,38). next_car(t167a,t167b).
has_car(t167,t167b). cargo(t167b,cabbages). paint(t167b,red). weight(t167b,14). roofed(t167b). next_car(t167b,t167c).
has_car(t167,t167c). cargo(t167c,timber). paint(t167c,red). weight(t167c,30). next_car(t167c,t167d).
has_car(t167,t167d). cargo(t167d,pianos). paint(t167d,red). weight(t167d,21).

has_car(t168,t168a). cargo(t168a,timber). paint(t168a,green). weight(t168a,35). next_car(t168a,t168b).
has_car(t168,t168b). cargo(t168b,goats). paint(t168b,green). weight(t168b,20). roofed(t168b). next_car(t168b,t168c).
has_car(t168,t168c). cargo(t168c,goats). paint(t168c,red). weight(t168c,20). next_car(t168c,t168d).
has_car(t168,t168d). cargo(t168d,pianos). paint(t168d,green). weight(t168d,26). roofed(t168d).

has_car(t169,t169a). cargo(t169a,cabbages). paint(t169a,green). weight(t169a,25). roofed(t169a). next_car(t169a,t169b).
has_car(t169,t169b). cargo(t169b,pianos). paint(t169b,red). weight(t169b,26). roofed(t169b). next_car(t169b,t169c).
has_car(t169,t169c). cargo(t169c,cabbages). paint(t169c,green). weight(t169c,25). roofed(t169c). next_car(t169c,t169d).
has_car(t169,t169d). cargo(t169d,goats). paint(t169d,green). weight(t169d,16).

has_car(t170,t170a). cargo(t170a,cabbages). paint(t170a,red). weight(t170a,28). next_car(t170a,t170b).
has_car(t170,t170b). cargo(t170b,goats). paint(t170b,blue). weight(t170b,17). roofed(t170b). next_car(t170b,t170c).
has_car(t170,t170c). cargo(t170c,cabbages). paint(t170c,red). weight(t170c,15). next_car(t170c,t170d).
has_car(t170,t170d). cargo(t170d,coal). paint(t170d,green). weight(t170d,29). roofed(t170d). next_car(t170d,t170e).
has_car(t170,t170e). cargo(t170e,pianos). paint(t170e,green). weight(t170e,24). next_car(t170e,t170f).
has_car(t170,t170f). cargo(t170f,timber). paint(t170f,green). weight(t170f,20).

has_car(t171,t171a). cargo(t171a,coal). paint(t171a,red). weight(t171a,45). next_car(t171a,t171b).
has_car(t171,t171b). cargo(t171b,timber). paint(t171b,green). weight(t171b,26). roofed(t171b). next_car(t171b,t171c).
has_car(t171,t171c). cargo(t171c,coal). paint(t171c,green). weight(t171c,33). roofed(t171c). next_car(t171c,t171d).
has_car(t171,t171d). cargo(t171d,pianos). paint(t171d,red). weight(t171d,14). next_car(t171d,t171e).
has_car(t171,t171e). cargo(t171e,timber). paint(t171e,red). weight(t171e,28). roofed(t171e). next_car(t171e,t171f).
has_car(t171,t171f). cargo(t171f,goats). paint(t171f,green). weight(t171f,12). next_car(t171f,t171g).
has_car(t171,t171g). cargo(t171g,cabbages). paint(t171g,green). weight(t171g,18). roofed(t171g).

has_car(t172,t172a). cargo(t172a,timber). paint(t172a,green). weight(t172a,24). next_car(t172a,t172b).
has_car(t172,t172b). cargo(t172b,cabbages). paint(t172b,green). weight(t172b,15). roofed(t172b). next_car(t172b,t172c).
has_car(t172,t172c). cargo(t172c,cabbages). paint(t172c,blue). weight(t172c,14). next_car(t172c,t172d).
has_car(t172,t172d). cargo(t172d,goats). paint(t172d,blue). weight(t172d,14). next_car(t172d,t172e).
has_car(t172,t172e). cargo(t172e,pianos). paint(t172e,green). weight(t172e,21). next_car(t172e,t172f).
has_car(t172,t172f). cargo(t172f,coal). paint(t172f,red). weight(t172f,29). next_car(t172f,t172g).
has_car(t172,t172g). cargo(t172g,goats). paint(t172g,green). weight(t172g,10).

has_car(t173,t173a). cargo(t173a,goats). paint(t173a,green). weight(t173a,15). next_car(t173a,t173b).
has_car(t173,t173b). cargo(t173b,timber). paint(t173b,red). weight(t173b,34). roofed(t173b). next_car(t173b,t173c).
has_car(t173,t173c). cargo(t173c,coal). paint(t173c,green). weight(t173c,44). next_car(t173c,t173d).
has_car(t173,t173d). cargo(t173d,cabbages). paint(t173d,red). weight(t173d,26). roofed(t173d). next_car(t173d,t173e).
has_car(t173,t173e). cargo(t173e,timber). paint(t173e,red). weight(t173e,22).

has_car(t174,t174a). cargo(t174a,coal). paint(t174a,red). weight(t174a,37). next_car(t174a,t174b).
has_car(t174,t174b). cargo(t174b,coal). paint(t174b,blue). weight(t174b,43). next_car(t174b,t174c).
has_car(t174,t174c). cargo(t174c,goats). paint(t174c,green). weight(t174c,14). next_car(t174c,t174d).
has_car(t174,t174d). cargo(t174d,cabbages). paint(t174d,blue). weight(t174d,16). next_car(t174d,t174e).
has_car(t174,t174e). cargo(t174e,goats). paint(t174e,green). weight(t174e,14). roofed(t174e). next_car(t174e,t174f).
has_car(t174,t174f). cargo(t174f,cabbages). paint(t174f,green). weight(t174f,18).

has_car(t175,t175a). cargo(t175a,coal). paint(t175a,blue). weight(t175a,30). next_car(t175a,t175b).
has_car(t175,t175b). cargo(t175b,goats). paint(t175b,blue). weight(t175b,12). next_car(t175b,t175c).
has_car(t175,t175c). cargo(t175c,pianos). paint(t175c,red). weight(t175c,19). roofed(t175c). next_car(t175c,t175d).
has_car(t175,t175d). cargo(t175d,timber). paint(t175d,red). weight(t175d,26). roofed(t175d). next_car(t175d,t175e).
has_car(t175,t175e). cargo(t175e,timber). paint(t175e,red). weight(t175e,37). next_car(t175e,t175f).
has_car(t175,t175f). cargo(t175f,timber). paint(t175f,green). weight(t175f,25).

has_car(t176,t176a). cargo(t176a,cabbages). paint(t176a,green). weight(t176a,28). next_car(t176a,t176b).
has_car(t176,t176b). cargo(t176b,timber). paint(t176b,green). weight(t176b,31). next_car(t176b,t176c).
has_car(t176,t176c). cargo(t176c,pianos). paint(t176c,red). weight(t176c,25). roofed(t176c). next_car(t176c,t176d).
has_car(t176,t176d). cargo(t176d,pianos). paint(t176d,green). weight(t176d,21).

has_car(t177,t177a). cargo(t177a,timber). paint(t177a,red). weight(t177a,33). next_car(t177a,t177b).
has_car(t177,t177b). cargo(t177b,cabbages). paint(t177b,green). weight(t177b,23). roofed(t177b). next_car(t177b,t177c).
has_car(t177,t177c). cargo(t177c,coal). paint(t177c,red). weight(t177c,34). next_car(t177c,t177d).
has_car(t177,t177d). cargo(t177d,goats). paint(t177d,blue). weight(t177d,13). roofed(t177d). next_car(t177d,t177e).
has_car(t177,t177e). cargo(t177e,coal). paint(t177e,red). weight(t177e,33). next_car(t177e,t177f).
has_car(t177,t177f). cargo(t177f,timber). paint(t177f,blue). weight(t177f,22). roofed(t177f).

has_car(t178,t178a). cargo(t178a,pianos). paint(t178a,green). weight(t178a,12). roofed(t178a). next_car(t178a,t178b).
has_car(t178,t178b). cargo(t178b,cabbages). paint(t178b,red). weight(t178b,22). next_car(t178b,t178c).
has_car(t178,t178c). cargo(t178c,goats). paint(t178c,blue). weight(t178c,15). next_car(t178c,t178d).
has_car(t178,t178d). cargo(t178d,goats). paint(t178d,red). weight(t178d,13). roofed(t178d). next_car(t178d,t178e).
has_car(t178,t178e). cargo(t178e,goats). paint(t178e,green). weight(t178e,18). next_car(t178e,t178f).
has_car(t178,t178f). cargo(t178f,cabbages). paint(t178f,green). weight(t178f,18).

has_car(t179,t179a). cargo(t179a,cabbages). paint(t179a,blue). weight(t179a,18). roofed(t179a). next_car(t179a,t179b).
has_car(t179,t179b). cargo(t179b,cabbages). paint(t179b,green). weight(t179b,17). roofed(t179b). next_car(t179b,t179c).
has_car(t179,t179c). cargo(t179c,goats). paint(t179c,blue). weight(t179c,16). roofed(t179c).

has_car(t180,t180a). cargo(t180a,coal). paint(t180a,red). weight(t180a,26). next_car(t180a,t180b).
has_car(t180,t180b). cargo(t180b,timber). paint(t180b,blue). weight(t180b,31). roofed(t180b). next_car(t180b,t180c).
has_car(t180,t180c). cargo(t180c,timber). paint(t180c,green). weight(t180c,27). roofed(t180c). next_car(t180c,t180d).
has_car(t180,t180d). cargo(t180d,goats). paint(t180d,green). weight(t180d,12). roofed(t180d). next_car(t180d,t180e).
has_car(t180,t180e). cargo(t180e,pianos). paint(t180e,blue). weight(t180e,14). roofed(t180e). next_car(t180e,t180f).
has_car(t180,t180f). cargo(t180f,cabbages). paint(t180f,green). weight(t180f,18). roofed(t180f). next_car(t180f,t180g).
has_car(t180,t180g). cargo(t180g,goats). paint(t180g,blue). weight(t180g,12).

has_car(t181,t181a). cargo(t181a,cabbages). paint(t181a,blue). weight(t181a,15). roofed(t181a). next_car(t181a,t181b).
has_car(t181,t181b). cargo(t181b,cabbages). paint(t181b,red). weight(t181b,15). roofed(t181b). next_car(t181b,t181c).
has_car(t181,t181c). cargo(t181c,cabbages). paint(t181c,green). weight(t181c,26). roofed(t181c).

has_car(t182,t182a). cargo(t182a,pianos). paint(t182a,green). weight(t182a,23). roofed(t182a). next_car(t182a,t182b).
has_car(t182,t182b). cargo(t182b,timber). paint(t182b,red). weight(t182b,31). roofed(t182b). next_car(t182b,t182c).
has_car(t182,t182c). cargo(t182c,cabbages). paint(t182c,blue). weight(t182c,30). roofed(t182c). next_car(t182c,t182d).
has_car(t182,t182d). cargo(t182d,coal). paint(t182d,green). weight(t182d,40). roofed(t182d). next_car(t182d,t182e).
has_car(t182,t182e). cargo(t182e,cabbages). paint(t182e,blue). weight(t182e,25). next_car(t182e,t182f).
has_car(t182,t182f). cargo(t182f,goats). paint(t182f,red). weight(t182f,12). roofed(t182f). next_car(t182f,t182g).
has_car(t182,t182g). cargo(t182g,goats). paint(t182g,red). weight(t182g,10).

has_car(t183,t183a). cargo(t183a,timber). paint(t183a,red). weight(t183a,24). next_car(t183a,t183b).
has_car(t183,t183b). cargo(t183b,coal). paint(t183b,green). weight(t183b,36). next_car(t183b,t183c).
has_car(t183,t183c). cargo(t183c,pianos). paint(t183c,green). weight(t183c,22). roofed(t183c). next_car(t183c,t183d).
has_car(t183,t183d). cargo(t183d,coal). paint(t183d,green). weight(t183d,45). roofed(t183d). next_car(t183d,t183e).
has_car(t183,t183e). cargo(t183e,goats). paint(t183e,blue). weight(t183e,12). next_car(t183e,t183f).
has_car(t183,t183f). cargo(t183f,coal). paint(t183f,red). weight(t183f,25).

has_car(t184,t184a). cargo(t184a,cabbages). paint(t184a,green). weight(t184a,24). roofed(t184a). next_car(t184a,t184b).
has_car(t184,t184b). cargo(t184b,goats). paint(t184b,green). weight(t184b,20). roofed(t184b). next_car(t184b,t184c).
has_car(t184,t184c). cargo(t184c,goats). paint(t184c,red). weight(t184c,19). next_car(t184c,t184d).
has_car(t184,t184d). cargo(t184d,pianos). paint(t184d,blue). weight(t184d,15). next_car(t184d,t184e).
has_car(t184,t184e). cargo(t184e,pianos). paint(t184e,red). weight(t184e,16). next_car(t184e,t184f).
has_car(t184,t184f). cargo(t184f,timber). paint(t184f,blue). weight(t184f,38). next_car(t184f,t184g).
has_car(t184,t184g). cargo(t184g,coal). paint(t184g,blue). weight(t184g,25). roofed(t184g).

has_car(t185,t185a). cargo(t185a,pianos). paint(t185a,green). weight(t185a,16). next_car(t185a,t185b).
has_car(t185,t185b). cargo(t185b,coal). paint(t185b,red). weight(t185b,37). next_car(t185b,t185c).
has_car(t185,t185c). cargo(t185c,cabbages). paint(t185c,red). weight(t185c,29). roofed(t185c). next_car(t185c,t185d).
has_car(t185,t185d). cargo(t185d,timber). paint(t185d,green). weight(t185d,26). roofed(t185d). next_car(t185d,t185e).
has_car(t185,t185e). cargo(t185e,cabbages). paint(t185e,red). weight(t185e,16). next_car(t185e,t185f).
has_car(t185,t185f). cargo(t185f,goats). paint(t185f,green). weight(t185f,16). next_car(t185f,t185g).
has_car(t185,t185g). cargo(t185g,pianos). paint(t185g,blue). weight(t185g,16). roofed(t185g).

has_car(t186,t186a). cargo(t186a,timber). paint(t186a,red). weight(t186a,31). roofed(t186a). next_car(t186a,t186b).
has_car(t186,t186b). cargo(t186b,cabbages). paint(t186b,red). weight(t186b,22). next_car(t186b,t186c).
has_car(t186,t186c). cargo(t186c,cabbages). paint(t186c,green). weight(t186c,27). roofed(t186c). next_car(t186c,t186d).
has_car(t186,t186d). cargo(t186d,cabbages). paint(t186d,red). weight(t186d,30). next_car(t186d,t186e).
has_car(t186,t186e). cargo(t186e,goats). paint(t186e,red). weight(t186e,14). next_car(t186e,t186f).
has_car(t186,t186f). cargo(t186f,cabbages). paint(t186f,red). weight(t186f,30). roofed(t186f). next_car(t186f,t186g).
has_car(t186,t186g). cargo(t186g,cabbages). paint(t186g,green). weight(t186g,26). roofed(t186g).

has_car(t187,t187a). cargo(t187a,timber). paint(t187a,red). weight(t187a,31). roofed(t187a). next_car(t187a,t187b).
has_car(t187,t187b). cargo(t187b,cabbages). paint(t187b,green). weight(t187b,30). next_car(t187b,t187c).
has_car(t187,t187c). cargo(t187c,goats). paint(t187c,red). weight(t187c,13). roofed(t187c). next_car(t187c,t187d).
has_car(t187,t187d). cargo(t187d,cabbages). paint(t187d,green). weight(t187d,22). next_car(t187d,t187e).
has_car(t187,t187e). cargo(t187e,pianos). paint(t187e,red). weight(t187e,16). roofed(t187e). next_car(t187e,t187f).
has_car(t187,t187f). cargo(t187f,coal). paint(t187f,red). weight(t187f,43). roofed(t187f). next_car(t187f,t187g).
has_car(t187,t187g). cargo(t187g,coal). paint(t187g,green). weight(t187g,32).

has_car(t188,t188a). cargo(t188a,cabbages). paint(t188a,green). weight(t188a,17). roofed(t188a). next_car(t188a,t188b).
has_car(t188,t188b). cargo(t188b,goats). paint(t188b,green). weight(t188b,20). roofed(t188b). next_car(t188b,t188c).
has_car(t188,t188c). cargo(t188c,cabbages). paint(t188c,blue). weight(t188c,24). roofed(t188c).

has_car(t189,t189a). cargo(t189a,coal). paint(t189a,green). weight(t189a,44). next_car(t189a,t189b).
has_car(t189,t189b). cargo(t189b,timber). paint(t189b,green). weight(t189b,22). next_car(t189b,t189c).
has_car(t189,t189c). cargo(t189c,coal). paint(t189c,red). weight(t189c,35). next_car(t189c,t189d).
has_car(t189,t189d). cargo(t189d,coal). paint(t189d,red). weight(t189d,28). roofed(t189d). next_car(t189d,t189e).
has_car(t189,t189e). cargo(t189e,timber). paint(t189e,blue). weight(t189e,30). roofed(t189e).

has_car(t190,t190a). cargo(t190a,cabbages). paint(t190a,blue). weight(t190a,19). roofed(t190a). next_car(t190a,t190b).
has_car(t190,t190b). cargo(t190b,goats). paint(t190b,blue). weight(t190b,19). roofed(t190b). next_car(t190b,t190c).
has_car(t190,t190c). cargo(t190c,timber). paint(t190c,red). weight(t190c,20).

has_car(t191,t191a). cargo(t191a,goats). paint(t191a,green). weight(t191a,17). next_car(t191a,t191b).
has_car(t191,t191b). cargo(t191b,coal). paint(t191b,green). weight(t191b,34). roofed(t191b). next_car(t191b,t191c).
has_car(t191,t191c). cargo(t191c,cabbages). paint(t191c,green). weight(t191c,17). roofed(t191c). next_car(t191c,t191d).
has_car(t191,t191d). cargo(t191d,goats). paint(t191d,red). weight(t191d,14). next_car(t191d,t191e).
has_car(t191,t191e). cargo(t191e,coal). paint(t191e,green). weight(t191e,39). roofed(t191e). next_car(t191e,t191f).
has_car(t191,t191f). cargo(t191f,goats). paint(t191f,red). weight(t191f,10). roofed(t191f).

has_car(t192,t192a). cargo(t192a,pianos). paint(t192a,green). weight(t192a,18). roofed(t192a). next_car(t192a,t192b).
has_car(t192,t192b). cargo(t192b,cabbages). paint(t192b,red). weight(t192b,16). roofed(t192b). next_car(t192b,t192c).
has_car(t192,t192c). cargo(t192c,goats). paint(t192c,green). weight(t192c,15). roofed(t192c).

has_car(t193,t193a). cargo(t193a,cabbages). paint(t193a,blue). weight(t193a,21). next_car(t193a,t193b).
has_car(t193,t193b). cargo(t193b,pianos). paint(t193b,red). weight(t193b,20). roofed(t193b). next_car(t193b,t193c).
has_car(t193,t193c). cargo(t193c,timber). paint(t193c,red). weight(t193c,22). next_car(t193c,t193d).
has_car(t193,t193d). cargo(t193d,goats). paint(t193d,green). weight(t193d,19). next_car(t193d,t193e).
has_car(t193,t193e). cargo(t193e,pianos). paint(t193e,red). weight(t193e,15). roofed(t193e). next_car(t193e,t193f).
has_car(t193,t193f). cargo(t193f,pianos). paint(t193f,blue). weight(t193f,25). next_car(t193f,t193g).
has_car(t193,t193g). cargo(t193g,goats). paint(t193g,red). weight(t193g,19).

has_car(t194,t194a). cargo(t194a,pianos). paint(t194a,blue). weight(t194a,15). next_car(t194a,t194b).
has_car(t194,t194b). cargo(t194b,timber). paint(t194b,red). weight(t194b,34). roofed(t194b). next_car(t194b,t194c).
has_car(t194,t194c). cargo(t194c,goats). paint(t194c,green). weight(t194c,17). roofed(t194c). next_car(t194c,t194d).
has_car(t194,t194d). cargo(t194d,cabbages). paint(t194d,green). weight(t194d,19). roofed(t194d). next_car(t194d,t194e).
has_car(t194,t194e). cargo(t194e,goats). paint(t194e,red). weight(t194e,16).

has_car(t195,t195a). cargo(t195a,goats). paint(t195a,red). weight(t195a,20). next_car(t195a,t195b).
has_car(t195,t195b). cargo(t195b,cabbages). paint(t195b,red). weight(t195b,16). roofed(t195b). next_car(t195b,t195c).
has_car(t195,t195c). cargo(t195c,goats). paint(t195c,red). weight(t195c,14).

has_car(t196,t196a). cargo(t196a,cabbages). paint(t196a,blue). weight(t196a,21). next_car(t196a,t196b).
has_car(t196,t196b). cargo(t196b,goats). paint(t196b,blue). weight(t196b,20). roofed(t196b). next_car(t196b,t196c).
has_car(t196,t196c). cargo(t196c,pianos). paint(t196c,blue). weight(t196c,16). roofed(t196c).

has_car(t197,t197a). cargo(t197a,goats). paint(t197a,red). weight(t197a,10). roofed(t197a). next_car(t197a,t197b).
has_car(t197,t197b). cargo(t197b,coal). paint(t197b,red). weight(t197b,31). next_car(t197b,t197c).
has_car(t197,t197c). cargo(t197c,pianos). paint(t197c,red). weight(t197c,24). roofed(t197c). next_car(t197c,t197d).
has_car(t197,t197d). cargo(t197d,cabbages). paint(t197d,red). weight(t197d,15). roofed(t197d). next_car(t197d,t197e).
has_car(t197,t197e). cargo(t197e,goats). paint(t197e,blue). weight(t197e,14).

has_car(t198,t198a). cargo(t198a,timber). paint(t198a,green). weight(t198a,23). roofed(t198a). next_car(t198a,t198b).
has_car(t198,t198b). cargo(t198b,timber). paint(t198b,red). weight(t198b,38). next_car(t198b,t198c).
has_car(t198,t198c). cargo(t198c,cabbages). paint(t198c,green). weight(t198c,22). roofed(t198c).

has_car(t199,t199a). cargo(t199a,cabbages). paint(t199a,red). weight(t199a,29). roofed(t199a). next_car(t199a,t199b).
has_car(t199,t199b). cargo(t199b,pianos). paint(t199b,green). weight(t199b,13). next_car(t199b,t199c).
has_car(t199,t199c). cargo(t199c,timber). paint(t199c,green). weight(t199c,21). roofed(t199c). next_car(t199c,t199d).
has_car(t199,t199d). cargo(t199d,coal). paint(t199d,blue). weight(t199d,43). roofed(t199d).

has_car(t200,t200a). cargo(t200a,goats). paint(t200a,green). weight(t200a,11). roofed(t200a). next_car(t200a,t200b).
has_car(t200,t200b). cargo(t200b,pianos). paint(t200b,green). weight(t200b,25). roofed(t200b). next_car(t200b,t200c).
has_car(t200,t200c). cargo(t200c,goats). paint(t200c,red). weight(t200c,15). next_car(t200c,t200d).
has_car(t200,t200d). cargo(t200d,timber). paint(t200d,red). weight(t200d,34). roofed(t200d). next_car(t200d,t200e).
has_car(t200,t200e). cargo(t200e,coal). paint(t200e,green). weight(t200e,33). roofed(t200e). next_car(t200e,t200f).
has_car(t200,t200f). cargo(t200f,cabbages). paint(t200f,red). weight(t200f,25). next_car(t200f,t200g).
has_car(t200,t200g). cargo(t200g,cabbages). paint(t200g,green). weight(t200g,14). roofed(t200g).
