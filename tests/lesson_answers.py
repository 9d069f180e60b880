"""Each lesson's answers, with the working from the rules. "Ours" marks one that rests on a ruling or a house rule."""

ANSWERS = {
    # The first ten follow the source's own example, which prints each round's score.
    ("track", "chase"): [
        16,  # 13 + 30 / 10
        3,  # 16 against 6: 1 for the win, and two full fives
        1,  # 22 against 18
        3,  # 4 to 1
        4,  # 4 to 3
        "It goes on",  # 5 to 4
        2,  # 23 against 14
        "It goes on",  # 8 to 7
        "No",  # 9 of 10
        "Caught",  # 9 to 9
        "Caught",  # Ours: 0 to 1 is past level
        2,  # Ours: 3 to 1
        11,  # 5 + 6, with Swim in place of speed
        "No",  # Ours: 2 of 8, and no catch in a race
        2,  # Ours: margins of 8, 2 and -2 put her on 7, 6 and 5, of 7
        "It goes on",  # Ours: Daggron 3 to 0, the henchman 2 to 2
    ],
    ("foot", "chase"): [
        "Double move",  # The top speed in close terrain
        30,  # 110 - 2 * 40
        16,  # 14 + 2 for improvising
        30,  # The obstacle is a move action, which leaves one move
        60,  # Ours: a failure takes the other action
        13,  # 11 + 2: the check is the DC
        10,  # Ours: 90 - 2 * 40. By the source alone it would be 50
        6,  # Round 4 + 2
        70,  # 60 + 10 for a total of 20
        "It goes on",  # Ours: a tied trip fails
        "Yes",  # Ours: the round's lead is its first, 0, which is under 10
        15,  # 8 + 3 + 4 in tight terrain
        15,  # 30 / 2
        "Escaped",  # Ours: one search, 16 against 17
        15,  # 5 for the win, and 5 for each of the two full fives in 12
        125,  # 285 - 4 * 40
        50,  # 25 for each of the two full fifties in 125
    ],
    ("evasion", "chase"): [
        21,  # 12 + 2 + 5 + 2
        20,  # 9 + 1 + 4 + 2 + 4
        15,  # 45 + 5 * (15 - 21)
        "Block",  # 15 ft is within 20, but not within 10
        14,  # 13 + 11 - 10
        32,  # 3 + 9 + 20
        0,  # A fall is +0 distance
        "He gets a free try",  # An attack of opportunity at 0 ft
        8,  # DC 10 - 2
        17,  # 10 + 1 + 6
        "It goes on",  # Ours: 16 against 13 breaks the hold
        6,  # DC 1 in round 2, and five rounds more
        3,  # 14 + 9 - 20. Ours: no -5 as well
        "Caught",  # Ours: a grab after winning initiative
        "Escaped",  # 200 + 5 * (27 - 22) = 225, against 140 + 80
        20,  # 10 + 9 - 5 + 6
    ],
    ("evasion", "hiding"): [
        "No",  # 290 against 250 + 50
        21,  # 2 + 14 + 3 + 2
        20,  # 4 + 6 + 10
        19,  # 15 + 14 - 2 * 5
        10,  # 5 + 3 + 0 + 2
        "Hide better",  # Sneaking away comes after being passed over
        0,  # 225 ft is out of earshot
        19,  # 17 + 2
        "No",  # The wrong place
        15,  # 2 + 3 + 10
        17,  # 4 + 8 + 5
        "Escaped",  # 26 and 19 against 27
        3,  # 15 + 3 - 5 - 10
        2,  # 14 against the lower roll, 12, finds all
    ],
    # Ours throughout: the die is a d100, which must meet the target.
    ("percentile", "chase"): [
        50,  # An equal enemy
        "Yes",  # 50 meets 50
        25,  # 50 - 25
        "No",  # A full run takes the round
        75,  # 100 - 25
        25,  # 50 - 25 for the double back
        0,  # 50 - 50 for being out of sight
        75,  # 75 + 25 - 25
        "No",  # Ours: after two failures she must get away now
        "Caught",  # 75 + 25 + 50 - 25 = 125, and a third failure
        "Escaped",  # A third success
        "Caught",  # 50 - 50, and he goes first
        10,  # 50 - 4 * 10
        0,  # Ours: a tally is against one quarry
        1,  # Ours: her failure is its success
    ],
    ("stance", "chase"): [
        85,  # 30 + 45 + 10
        45,  # 50 + 85 - (30 + 60)
        30,  # Beyond touch range
        "No",  # The stance takes a full attack
        "It goes on",  # 10 + 110 - 109 = 11
        "Caught",  # Ours: 11 + 70 - 81 = 0
        0,  # At touch range
        "Escaped",  # 150 + 110 - 60 = 200
        100,  # Ours: 30 + 90, stopped at the corner
        20,  # The least move
        "No",  # No other stance
        "Parrying stance",  # 15 ft is less than 20
        20,  # Parrying has no exception for touch range
        2,  # One for each enemy passed
        1,  # 40 + 65 - 115 is below 0, and 55 + 120 - 115 = 60
    ],
    # Ours throughout: the pairings, and the figures of most maneuvers, which the questions give.
    ("vehicle", "chase"): [
        10,  # 3 + 4 + 3
        "Bootleg Reverse",  # A lead of 10
        20,  # 12 + 9 - 1
        16,  # 13 + 7 - 4
        11,  # 16 - 2 - 7 // 2
        80,  # 60 + 20, the higher of the two changes
        "She owes a crash check",  # Ours: 8 + 9 against 18
        21,  # 15 + 0 + 2 * 3
        22,  # 16 + 4 + 2
        4,  # Not reduced by hardness
        20,  # 9 + 7 + 2 + 2 for the higher top speed
        "It goes on",  # A maneuver must win
        30,  # 21 + 2 + 8, and never above 30
        "Escaped",  # A finishing maneuver that wins
        "Caught",  # Ours: a winner who crashes has not won
        "Cut Off",  # A lead of 4, and no Daredevil
    ],
    ("vehicle", "damage"): [
        10,  # 8 + 2
        13,  # 9 + 8 - 2 - 2
        8,  # 13 - 5
        9,  # No hardness
        7,  # 11 + 4 - 6 - 2
        18,  # 16 + 10 - 4 - 4 for his half action
        "Okay",  # It still has half
        0,  # The wheel is hit, rather than the transport
        29,  # 15 + 2 * 2 + 5 for crippled + 5 for a second check
        22,  # 19 + 10 - 5 - 2
        14,  # 12 + 7 - 5
        9,  # 19 // 2
        "Caught",  # A crash ends the chase
        13,  # Ours: a ram hurts both, 18 - 5
        6,  # A fall of 60 ft
        29,  # 19 + 10
    ],
}
