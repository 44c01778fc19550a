# Model-labelled: the 200 CLINC150 requests of the tuning half whose SHA-256 is lowest, keyed by its
# first eight digits. A label is the call, or a pattern that the reply must hold as whole words when
# asked on Wednesday 30 December 2026 at 14:05 UTC. The shopping list is the default, and left out.
"003ae044": {says: 'Wednesday'}
"005cb81f": {says: '43'}
"0075a5e2": {says: '4 (US )?pints'}
"00bcb5e9": {tool: read_household_list, arguments: {}}
"00e47941": {tool: ask_timer_length, arguments: {}}
"01bd1b59": {says: '6'}
"02037c0a": {tool: add_to_household_list, arguments: {items: paprika}}
"020a4bd9": {tool: change_volume, arguments: {direction: up}}
"0414e599": {tool: ask_timer_length, arguments: {}}
"0425993c": {says: '\?'}
"043ff9e9": {says: '(1,?000,?000|million) milligrams'}
"04882ec2": {says: 'January 7'}
"05025c3d": {tool: read_household_list, arguments: {}}
"051af04b": {says: '0\.05\d* meters'}
"05bd23e5": {says: '8\.12\d*'}
"07b49cd8": {says: '9:05 AM'}
"07c7ec2b": {says: '9:05 AM'}
"083a61be": {says: '49'}
"089d8d6f": {says: '5,?280 feet|0\.00018\d* miles|0\.00019 miles'}
"08ea2d5c": {tool: schedule_alarm, arguments: {time: "8:00", day: tomorrow}}
"090c0226": {says: '1\.77\d*'}
"0982cc0b": {says: '4:05 AM'}
"0a791a16": {says: '\?'}
"0aa86f3e": {tool: add_to_household_list, arguments: {items: bread}}
"0acfbce7": {tool: read_household_list, arguments: {}}
"0adc3e35": {tool: ask_timer_length, arguments: {}}
"0b5de53c": {says: 'December 31'}
"0b8a4d73": {tool: change_volume, arguments: {direction: down}}
"0bfc19e6": {tool: read_household_list, arguments: {}}
"0c0c3e26": {says: '40 percent'}
"0c40fcfe": {tool: read_household_list, arguments: {}}
"0cbf0aeb": {tool: read_household_list, arguments: {}}
"0cfece53": {tool: update_household_list, arguments: {remove: wine, add: beer}}
"0dd9f908": {tool: read_household_list, arguments: {}}
"0e087c44": {says: '40 percent'}
"0e31967b": {tool: start_timer, arguments: {seconds: 60}}
"0e96930e": {says: '1/8|0\.125|(an|one) eighth'}
"0effda1e": {says: 'December 30'}
"0f04b9da": {tool: schedule_alarm, arguments: {}}
"0f3f23e7": {tool: read_household_list, arguments: {}}
"0f5338d6": {says: '806'}
"0f54b613": {tool: ask_timer_length, arguments: {}}
"1025733a": {says: '6:05 AM'}
"10279f22": {tool: add_to_household_list, arguments: {items: detergent}}
"102a6511": {says: '8:05 AM'}
"1123467c": {says: '40 percent'}
"114f2fd3": {tool: schedule_alarm, arguments: {time: "9:00 PM"}}
"119b88d4": {tool: read_household_list, arguments: {}}
"11cd0c5a": {tool: read_household_list, arguments: {}}
"11e4cd15": {tool: change_volume, arguments: {direction: up}}
"11f5fd7c": {tool: start_timer, arguments: {seconds: 15}}
"126fbd6a": {tool: read_household_list, arguments: {}}
"12738b3b": {tool: ask_timer_length, arguments: {}}
"12b81527": {tool: schedule_alarm, arguments: {time: "6:15", day: tomorrow}}
"12b85a22": {says: '9:05 AM'}
"134c7c85": {tool: schedule_alarm, arguments: {time: "6:00", part: morning}}
"13a0dbd8": {says: 'December 30'}
"13c3f891": {tool: start_timer, arguments: {seconds: 600}}
"13faad8c": {tool: start_timer, arguments: {seconds: 360}}
"14076da7": {says: 'December 30'}
"14d72429": {tool: read_household_list, arguments: {}}
"152cd646": {says: '2026'}
"157dd6ef": {says: '118'}
"15d4b6f3": {tool: schedule_two_alarms, arguments: {time: "8:00 AM", day: saturday, second_time: "9:00 AM", second_day: sunday}}
"15d7640d": {tool: schedule_two_alarms, arguments: {time: "6:00 AM", second_time: "6:15 AM"}}
"16e2a5cf": {says: '5:05 AM'}
"16f9c9bf": {says: '639'}
"17153a0d": {tool: start_timer, arguments: {seconds: 1500}}
"1785295c": {says: 'December 31'}
"1790f0d9": {tool: schedule_alarm, arguments: {time: "5:00 AM"}}
"17ce35f1": {tool: schedule_alarm, arguments: {}}
"17e98b5c": {says: '0\.028\d* kilo\w*|35\.\d+ ounces'}
"18737dbd": {says: '16 cups'}
"190d4804": {tool: start_timer, arguments: {seconds: 600}}
"195703e6": {tool: add_to_household_list, arguments: {items: film}}
"195da9b8": {tool: start_timer, arguments: {seconds: 1200}}
"197bbe77": {says: 'January 5'}
"19fcd0c6": {says: 'Wednesday'}
"1b6ccb14": {tool: change_volume, arguments: {direction: up}}
"1bd6c657": {says: '32 cups'}
"1be421b5": {says: '0 ?(°|degrees )C\w*'}
"1bf33c66": {tool: schedule_alarm, arguments: {time: "9:00", day: tomorrow, waking: true}}
"1c9d2105": {says: '5:05 PM'}
"1d60455b": {says: '9:05 AM'}
"1e13bb06": {says: '32|1\.8'}
"1e19e8db": {says: '94'}
"1e58129b": {tool: read_household_list, arguments: {}}
"1ed5164a": {says: '40 percent'}
"21048384": {tool: read_household_list, arguments: {}}
"21c2b14c": {says: '2\.54? centimeters'}
"22847e3e": {says: '40 percent'}
"22c5a089": {says: 'No'}
"230d2f98": {tool: add_to_household_list, arguments: {items: carrots}}
"244bdab3": {tool: add_to_household_list, arguments: {items: soda}}
"245df868": {tool: start_timer, arguments: {seconds: 420}}
"24f63268": {tool: start_timer, arguments: {seconds: 2700}}
"254fef2e": {says: '2/25|0\.08'}
"26999daf": {says: '250'}
"27151bea": {tool: schedule_alarm, arguments: {}}
"279a43b7": {says: 'December 30'}
"279a4f8a": {tool: read_household_list, arguments: {}}
"2869144b": {says: '1,?275'}
"296711ed": {tool: change_volume, arguments: {direction: up}}
"2a32d0e8": {tool: change_volume, arguments: {direction: up}}
"2c5c9fe1": {tool: change_volume, arguments: {direction: up}}
"2cbdbd86": {tool: change_volume, arguments: {direction: up}}
"2d6286be": {tool: start_timer, arguments: {seconds: 3600, name: oven}}
"2d718108": {tool: schedule_alarm, arguments: {time: "4:00 PM"}}
"2d76e162": {tool: read_household_list, arguments: {}}
"2de86313": {says: 'December 31'}
"2dfae9ed": {tool: schedule_alarm, arguments: {time: "6:00 AM"}}
"2ea7eab7": {tool: update_household_list, arguments: {remove: bananas, add: papayas}}
"2eefb603": {tool: schedule_alarm, arguments: {time: "12:00 PM"}}
"2f06490b": {tool: add_to_household_list, arguments: {items: milk}}
"2fc3d555": {says: '5:05 AM'}
"2fe2e51d": {says: 'x (\+|plus) 2'}
"30b38a99": {says: '20 (fluid )?ounces'}
"314e1b8c": {says: 'December 31'}
"31679592": {says: '28,?571\.4\d*'}
"31c9cfb7": {says: '2:05 PM'}
"31e61247": {says: '6:05 AM'}
"3224c6db": {tool: change_volume, arguments: {direction: up}}
"325a083c": {says: 'December 30'}
"3268c141": {tool: read_household_list, arguments: {}}
"32abb339": {says: '9:05 AM'}
"32db00db": {tool: read_household_list, arguments: {}}
"33025688": {tool: schedule_alarm, arguments: {time: "5:00 AM"}}
"347cae5b": {says: '2:05 PM'}
"3495bea2": {says: 'December 30'}
"353b43ba": {says: 'December 31'}
"35637edb": {says: '5'}
"3664eb31": {tool: remove_from_household_list, arguments: {items: ice cream}}
"370a3b12": {tool: check_household_list, arguments: {items: corn}}
"37c32a4e": {says: '60 inches'}
"380a3836": {says: '1,?237'}
"38a2036d": {tool: add_to_household_list, arguments: {items: blank cds}}
"390138c3": {says: '15'}
"3957993d": {says: '2\.54? centimeters'}
"39d7ac01": {tool: update_household_list, arguments: {remove: wine, add: corn}}
"39f296af": {tool: schedule_two_alarms, arguments: {time: "9:00 AM", second_time: "11:00 AM"}}
"3a525c23": {tool: read_household_list, arguments: {}}
"3a77423f": {tool: change_volume, arguments: {direction: down}}
"3a8506a0": {tool: add_to_household_list, arguments: {items: bread}}
"3ad2ce4c": {says: '28[345](\.\d+)? grams'}
"3bc42c33": {says: '40 percent'}
"3c5bfdd5": {says: 'December 31'}
"3c97a805": {says: 'December 31'}
"3ca0b4d7": {tool: remove_from_household_list, arguments: {items: canned olives}}
"3ccd282c": {says: '4 quarts'}
"3d87f9ba": {says: '30'}
"3e373a98": {says: '40 percent'}
"3e4748b1": {says: '6:05 AM'}
"3e8b5a78": {tool: schedule_alarm, arguments: {time: "6:00", part: morning}}
"3e916b50": {tool: update_household_list, arguments: {remove: cashews, add: walnuts}}
"3ed72d23": {says: '2:05 PM'}
"4031d3ae": {says: '0\.39\d* inch(es)?|2\.54 centimeters'}
"4086cdcb": {tool: schedule_alarm, arguments: {time: "10:30 AM"}}
"40ae0f88": {says: '0\.39\d* inch(es)?|2\.54 centimeters'}
"40bea8bf": {says: '471\.45'}
"40f2a965": {says: '2 pints'}
"410b6182": {says: '0\.1 centimeters?|10 millimeters'}
"411f9a8a": {says: '16 tablespoons|1/16'}
"411fee78": {tool: read_household_list, arguments: {}}
"4123fb0c": {tool: schedule_alarm, arguments: {}}
"41761c83": {tool: update_household_list, arguments: {remove: milk, add: bread}}
"42088076": {says: 'December 30'}
"42d8cd54": {tool: start_timer, arguments: {seconds: 600}}
"431191b0": {tool: check_household_list, arguments: {items: tomato}}
"436b1bab": {says: '40 percent'}
"441980e3": {says: 'January 4'}
"442cda64": {tool: check_household_list, arguments: {items: milk}}
"453a7c2c": {tool: start_timer, arguments: {seconds: 3600}}
"45b6d9fb": {says: '164\.50?'}
"463d261a": {says: '13(\.\d+)? weeks'}
"46b5bb9f": {tool: read_household_list, arguments: {}}
"49c272b9": {says: 'December 30'}
"4a370534": {says: '2:05 PM'}
"4c277699": {says: '3:05 AM'}
"4c2cc936": {says: '6'}
"4c5d62db": {tool: schedule_alarm, arguments: {}}
"4c5e788d": {tool: start_timer, arguments: {seconds: 300}}
"4c75f25a": {tool: schedule_two_alarms, arguments: {time: "1:00", part: afternoon, second_time: "10:00", second_part: night}}
"4d0e6f30": {tool: change_volume, arguments: {direction: down}}
"4dfbe2fe": {says: '3\.(7|66|658) meters'}
"4e28b8ae": {says: '6:05 AM'}
"4e32c5ae": {says: 'December 30'}
"4e5aa227": {says: 'January 20'}
"4e992313": {tool: add_to_household_list, arguments: {items: apples}}
"4ea59b6c": {says: '3\.1\d* miles'}
"4f49edc6": {says: '741'}
"4f6929d4": {tool: schedule_two_alarms, arguments: {time: "9:00", second_time: "11:00"}}
"5097d0c4": {says: '11:05 PM'}
"5112cb8d": {says: '60 inches'}
"5144115a": {says: 'January 2'}
"526b5895": {says: '6:05 AM'}
"528921f9": {says: '22 pounds'}
"531255ae": {tool: add_to_household_list, arguments: {items: cherrios}}
"534fb02c": {tool: schedule_two_alarms, arguments: {time: "2:00 PM", second_time: "3:00 PM"}}
"535b9e28": {says: '20'}
"53c94ca1": {says: '40 percent'}
