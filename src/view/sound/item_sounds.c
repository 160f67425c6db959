#include "view/sound/item_sounds.h"

#include "sim/items.h"

#define EARSHOT_M 120.0f
// The warning quickens from the first to the second as a pulse closes in.
#define SLOWEST_WARNING_TICKS 45
#define QUICKEST_WARNING_TICKS 9
#define WARNING_FAR_M 200.0f
enum { MOST_SIGNS = 7 };

typedef struct {
    bool on;
    Cue cue;
    bool drivers_only;
} Sign;

typedef struct {
    Sign of[MOST_SIGNS];
} Signs;

static Signs signs_of(const Entity *entity) {
    const CarItems *items = &entity->car.items;
    switch (entity->type) {
    case ENTITY_CAR:
        return (Signs){{{items->roll_ticks > 0, CUE_ITEM_ROLL, true},
                        {items_ready(items) != ITEM_NONE, CUE_ITEM_READY, true},
                        {items->boost_ticks > 0, CUE_BOOST, false},
                        {items->shield_ticks > 0, CUE_SHIELD, false},
                        {items->phase_ticks > 0, CUE_PHASE, false},
                        {items->slide_ticks > 0, CUE_SLIDE, false},
                        {items->stun_ticks > 0, CUE_STUN, false}}};
    case ENTITY_BOX:
        return (Signs){{{entity->box.gone_ticks > 0, CUE_BOX, false}}};
    case ENTITY_SLICK:
        return (Signs){{{true, CUE_OIL, false}}};
    case ENTITY_PULSE:
        return (Signs){{{true, CUE_PULSE, false}, {entity->pulse.spent_ticks > 0, CUE_PULSE_BURST, false}}};
    default:
        return (Signs){0};
    }
}

static bool is_time_to_warn(ItemEars *ears, const WorldState *shown, int seat) {
    float threat_m = pulse_threat_m(shown, seat);
    float every_ticks = lerp(QUICKEST_WARNING_TICKS, SLOWEST_WARNING_TICKS, ramp(0, WARNING_FAR_M, threat_m));
    bool due = threat_m != INFINITY && fabsf((float)(shown->tick - ears->warned_tick)) >= every_ticks;
    ears->warned_tick = due ? shown->tick : ears->warned_tick;
    return due;
}

int item_sounds_follow(ItemEars *ears, const WorldState *shown, int seat, Shot *shots, int capacity) {
    // Nothing is heard of what a jump in time passes over.
    bool listening = ears->listening && shown->tick >= ears->tick && shown->tick - ears->tick < TICK_HZ;
    ears->listening = true;
    ears->tick = shown->tick;
    int count = 0;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        vec3s position = shown->entities[i].body.position;
        Signs signs = signs_of(&shown->entities[i]);
        unsigned before = ears->signs[i];
        ears->signs[i] = 0;
        for (int bit = 0; bit < MOST_SIGNS; bit++) {
            Sign sign = signs.of[bit];
            ears->signs[i] |= sign.on << bit;
            if (listening && sign.on && !(before >> bit & 1) && (i == seat || !sign.drivers_only) &&
                count < capacity &&
                glms_vec3_distance(position, shown->entities[seat].body.position) < EARSHOT_M) {
                shots[count++] = (Shot){.cue = sign.cue, .in_world = i != seat, .position = position};
            }
        }
    }
    if (count < capacity && is_time_to_warn(ears, shown, seat)) {
        shots[count++] = (Shot){.cue = CUE_PULSE_WARNING};
    }
    return count;
}
