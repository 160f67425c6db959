// Variations on a mode's rules. One table drives their flags, their rows in menus, the wire and replays.
#pragma once

#include "core/base.h"

typedef enum {
    TWIST_ITEMS,
    TWIST_PURSUIT,
    TWIST_FREQUENCIES,
    TWIST_TEAMS,
    TWIST_SCORE_LIMIT,
    TWIST_COUNT
} Twist;

enum { TWIST_MAX_CHOICES = 5 };

typedef struct {
    const char *name, *label;
    const char *choices[TWIST_MAX_CHOICES]; // the first is the usual one
    int values[TWIST_MAX_CHOICES];
    int choice_count;
} TwistPlan;
extern const TwistPlan twist_plans[TWIST_COUNT];

// Zero is the usual game.
typedef struct {
    int choices[TWIST_COUNT];
} Twists;

static inline int twist_value(const Twists *twists, Twist twist) {
    return twist_plans[twist].values[twists->choices[twist]];
}

// With the usual choice for each twist whose bit is not in `allowed`.
Twists twists_within(Twists twists, unsigned allowed);
