#include "bot/hunter_senses.h"

enum { MEMORY_TICKS = 7 * TICK_HZ, BLINK_TICKS = TICK_HZ / 2 };

static const float field_cosine = 0.57f; // 55 degrees to each side
static const float brushing_m = 3;
static const float earshot_m = 70;
static const float ear_error = 0.12f; // as a share of the distance

void senses_start(Senses *senses, const Situation *now) {
    *senses = (Senses){.health = now->pod->health, .attacker = -1};
    for (int seat = 0; seat < now->world->setup.seat_count; seat++) {
        senses->contacts[seat].shots = now->world->state.entities[seat].car.pod.shots;
    }
}

static void note(Contact *contact, Glimpse glimpse, Frequency frequency) {
    if (!contact->known || contact->frequency != frequency) {
        contact->tuned_tick = glimpse.tick;
    }
    contact->known = true;
    contact->frequency = frequency;
    contact->earlier = contact->in_sight ? contact->latest : glimpse;
    contact->latest = glimpse;
}

static void hear(Contact *contact, const Situation *now, const Entity *shooter) {
    float error_m = ear_error * glms_vec3_distance(now->eye, shooter->body.position);
    Glimpse glimpse = {.position = shooter->body.position, .tick = now->tick};
    glimpse.position.x += random_range(now->random, -error_m, error_m);
    glimpse.position.y += random_range(now->random, -error_m, error_m);
    note(contact, glimpse, shooter->car.pod.frequency);
    contact->is_protected = false;
}

void senses_listen(Senses *senses, const Situation *now) {
    if (now->pod->health < senses->health) {
        senses->hit_tick = now->tick;
    }
    senses->health = now->pod->health;
    const WorldState *state = &now->world->state;
    for (int seat = 0; seat < now->world->setup.seat_count; seat++) {
        const Entity *other = &state->entities[seat];
        Contact *contact = &senses->contacts[seat];
        if (other->car.pod.shots == contact->shots || !pods_are_enemies(state, now->seat, seat)) {
            continue;
        }
        contact->shots = other->car.pod.shots;
        bool struck = other->car.pod.struck == now->seat + 1;
        senses->attacker = struck ? seat : senses->attacker;
        if (!contact->in_sight &&
            (struck || glms_vec3_distance(now->eye, other->body.position) < earshot_m)) {
            hear(contact, now, other);
        }
    }
}

// Like a player, it sees through whatever is of another frequency than its own.
static bool can_see(const Situation *now, vec3s gaze, vec3s position, Blocker *cover) {
    vec3s way = glms_vec3_sub(position, now->eye);
    float away_m = glms_vec3_norm(way);
    return away_m < now->talent->sight_m &&
           (away_m < brushing_m || glms_vec3_dot(way, gaze) > field_cosine * away_m) &&
           !physics_blocks(now->world->physics, now->eye, position,
                           frequency_mask(now->frequency, world_ring(now->world)), cover);
}

void senses_look(Senses *senses, const Situation *now) {
    const WorldState *state = &now->world->state;
    vec3s gaze = pod_aim(&state->entities[now->seat]);
    for (int seat = 0; seat < now->world->setup.seat_count; seat++) {
        const Entity *other = &state->entities[seat];
        Contact *contact = &senses->contacts[seat];
        // The kill feed tells everybody of a death.
        bool is_quarry = pods_are_enemies(state, now->seat, seat) && pod_is_alive(&other->car.pod);
        bool in_sight = is_quarry && can_see(now, gaze, other->body.position, &contact->cover);
        if (in_sight) {
            if (!contact->known || now->tick - contact->seen_tick > BLINK_TICKS) {
                contact->noticed_tick = now->tick;
            }
            contact->seen_tick = now->tick;
            note(contact, (Glimpse){other->body.position, other->body.velocity, now->tick},
                 other->car.pod.frequency);
            contact->is_protected = other->car.pod.protected_ticks > 0;
        }
        contact->in_sight = in_sight;
        contact->known = contact->known && is_quarry && now->tick - contact->latest.tick < MEMORY_TICKS;
    }
}
