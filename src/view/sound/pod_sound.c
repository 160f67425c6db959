#include "view/sound/pod_sound.h"

#include "sim/pod.h"

// A pentatonic scale, so that a fight of several colours is never sour.
static const float pitches[FREQUENCY_COUNT] = {1, 0.75f, 0.889f, 1, 1.125f, 1.333f};

Shot pod_sound_in_world(const Event *event) {
    Shot shot = {.cue = CUE_COUNT, .in_world = true, .position = event->position};
    if (event->type == EVENT_SHOT || event->type == EVENT_SHIFT) {
        shot.cue = event->type == EVENT_SHOT ? CUE_LASER : CUE_SHIFT;
        shot.pitch = pitches[clamp_int(event->value, 0, FREQUENCY_COUNT - 1)];
    } else if (event->type == EVENT_KILL) {
        shot.cue = CUE_POD_BURST;
    }
    return shot;
}

Cue pod_sound_signal(const Event *event, int seat) {
    bool own = event->seat == seat;
    switch (event->type) {
    case EVENT_HIT:
        return own ? CUE_HIT_GIVEN : (event->other == seat ? CUE_HIT_TAKEN : CUE_COUNT);
    case EVENT_KILL:
        return event->other == seat ? CUE_DEATH : (own ? CUE_TAGGED : CUE_COUNT);
    case EVENT_OVERHEAT:
        return own ? CUE_OVERHEAT : CUE_COUNT;
    case EVENT_RESPAWN:
        return own ? CUE_RESPAWN : CUE_COUNT;
    default:
        return CUE_COUNT;
    }
}

CarSound pod_sound_hum(const World *world, const Entity *entity, int seat) {
    const CarSpec *spec = world_car_spec(world, seat);
    float speed_mps = glms_vec3_norm(entity->body.velocity),
          effort = 0.4f * ramp(0, POD_SPEED_MPS, speed_mps);
    return (CarSound){
        .present = pod_is_alive(&entity->car.pod),
        .model = world->setup.seats[seat].car_model,
        .source = {entity->body.position, entity->body.velocity},
        .engine = {lerp(spec->idle_rpm, spec->redline_rpm, effort), spec->redline_rpm, effort, 1},
        .friction = {.speed_mps = speed_mps}};
}
