#include "session/motions.h"

#include "sim/behaviour.h"

#include <string.h>

static const float motion_filter = 0.45f;
// No tyre gives this much. It was a blow, which is over.
static const float blow_mps2 = 28;

static void filter_motion(struct Motion *motion, const Entity *entity) {
    vec2s velocity = v3_xy(entity->body.velocity);
    vec2s change_mps2 = glms_vec2_scale(glms_vec2_sub(velocity, motion->velocity), TICK_HZ);
    float speed_mps = fmaxf(glms_vec2_norm(velocity), 1);
    if (glms_vec2_norm(change_mps2) < blow_mps2) {
        motion->acceleration_mps2 =
            lerp(motion->acceleration_mps2, glms_vec2_dot(velocity, change_mps2) / speed_mps, motion_filter);
        motion->turn_radps = lerp(motion->turn_radps,
                                  glms_vec2_cross(velocity, change_mps2) / square(speed_mps), motion_filter);
    }
    motion->velocity = velocity;
}

static int steps_of(float value, float step, int most) {
    return clamp_int((int)lroundf(value / step), -most, most);
}

const struct Motion *motions_reckon(Motions *motions, const Level *level, int index) {
    struct Motion *motion = &motions->of[index];
    if (!motion->reckoned) {
        motion->reckoned = true;
        motion->now = (Reckoning){
            .tick = motion->tick,
            .acceleration =
                steps_of(motion->acceleration_mps2, RECKONING_ACCELERATION_STEP, RECKONING_ACCELERATION_MAX),
            .turn = steps_of(motion->turn_radps, RECKONING_TURN_STEP, RECKONING_TURN_MAX),
            .entity = snapshot_coarsen(&motion->exact),
        };
        motion->ahead = reckoning_at(&motion->now, level, motion->tick + LOOK_AHEAD_TICKS);
    }
    return motion;
}

static bool is_unchanged(const Entity *entity, const Entity *copy) {
    if (entity->type == ENTITY_NONE) {
        return copy->type == ENTITY_NONE;
    }
    return entity_rests(entity) && memcmp((const char *)entity, (const char *)copy, sizeof *entity) == 0;
}

void motions_follow(Motions *motions, const World *world) {
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *entity = &world->state.entities[i];
        struct Motion *motion = &motions->of[i];
        if ((entity->type == ENTITY_NONE && i >= motions->count) || is_unchanged(entity, &motion->exact)) {
            continue;
        }
        motions->count = max_int(motions->count, i + 1);
        motions->disturbed[i] = motions->begun || !entity_rests(entity);
        memcpy(&motion->exact, entity, sizeof *entity);
        filter_motion(motion, entity);
        motion->tick = world->state.tick;
        motion->reckoned = false;
    }
    motions->begun = true;
}
