// Progress in every mode is a sequence of triggers: each seat waits on one at a time.
#pragma once

#include "sim/world.h"

typedef enum { TRIGGER_NEVER, TRIGGER_GATE, TRIGGER_PLACE, TRIGGER_TIME, TRIGGER_PREDICATE } TriggerKind;

typedef struct {
    TriggerKind kind;
    union {
        const Gate *gate; // crossed forwards, on the road or its verges
        struct {
            vec3s centre;
            float radius_m;
        } place;
        int32_t tick;
        bool (*predicate)(const World *world, int seat);
    };
} Trigger;

// Whether the trigger fired in the step that has just moved the seat's entity from `from`. If it did,
// `moment` is how far through that step, from 0 to 1.
bool trigger_fired(const Trigger *trigger, const World *world, int seat, vec3s from, float *moment);
