#include "sim/twist.h"

const TwistPlan twist_plans[TWIST_COUNT] = {
    [TWIST_ITEMS] = {"items", "Items", {"off", "on"}, {false, true}, 2},
    [TWIST_PURSUIT] = {"pursuit", "Pursuit", {"off", "on"}, {false, true}, 2},
    [TWIST_FREQUENCIES] = {"frequencies", "Frequencies", {"3", "5", "0"}, {3, 5, 0}, 3},
    [TWIST_TEAMS] = {"teams", "Teams", {"off", "on"}, {false, true}, 2},
    [TWIST_SCORE_LIMIT] =
        {"score-limit", "Score limit", {"none", "5", "10", "20", "50"}, {0, 5, 10, 20, 50}, 5},
};

Twists twists_within(Twists twists, unsigned allowed) {
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        twists.choices[twist] = allowed & 1U << twist ? twists.choices[twist] : 0;
    }
    return twists;
}
