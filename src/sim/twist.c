#include "sim/twist.h"

const TwistPlan twist_plans[TWIST_COUNT] = {
    [TWIST_ITEMS] = {"items", "Items", 2, {"off", "on"}, {false, true}},
    [TWIST_PURSUIT] = {"pursuit", "Pursuit", 2, {"off", "on"}, {false, true}},
    [TWIST_FREQUENCIES] = {"frequencies", "Frequencies", 3, {"3", "5", "0"}, {3, 5, 0}},
    [TWIST_TEAMS] = {"teams", "Teams", 2, {"off", "on"}, {false, true}},
    [TWIST_SCORE_LIMIT] =
        {"score-limit", "Score limit", 5, {"none", "5", "10", "20", "50"}, {0, 5, 10, 20, 50}},
};

Twists twists_within(Twists twists, unsigned allowed) {
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        twists.choices[twist] = allowed & 1U << twist ? twists.choices[twist] : 0;
    }
    return twists;
}
