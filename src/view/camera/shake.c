#include "view/camera/shake.h"

#include "sim/items.h"

#define JOLT_RAD 0.022f
#define RUMBLE_RAD 0.004f
#define JOLT_FADE_S 0.16f
#define RUMBLE_EASE_S 0.12f
#define KICK_RAD 0.17f
#define KICK_RISE_S 0.1f
#define KICK_FALL_S 0.45f
#define FAINTEST_HIT_MPS 1.0f
#define HARDEST_HIT_MPS 14.0f
#define ROUGHEST_SPEED_MPS 25.0f

static const float roughness[SURFACE_COUNT] = {
    [SURFACE_KERB] = 0.7f, [SURFACE_GRAVEL] = 0.55f, [SURFACE_GRASS] = 0.8f, [SURFACE_ROCK] = 1};

static float rumble_of(const Entity *car) {
    float sum = 0;
    for (const Wheel *wheel = car->car.wheels; wheel < car->car.wheels + WHEEL_COUNT; wheel++) {
        sum += wheel->grounded ? roughness[wheel->surface] : 0;
    }
    return sum / WHEEL_COUNT * ramp(0, ROUGHEST_SPEED_MPS, glms_vec3_norm(car->body.velocity));
}

void shake_follow(Shake *shake, const Entity *car, float hit_mps, float dt_s) {
    shake->jolt =
        fmaxf(shake->jolt * expf(-dt_s / JOLT_FADE_S), ramp(FAINTEST_HIT_MPS, HARDEST_HIT_MPS, hit_mps));
    shake->rumble = lerp(rumble_of(car), shake->rumble, expf(-dt_s / RUMBLE_EASE_S));
    const CarItems *items = &car->car.items;
    bool boosted = items->boost_ticks > 0;
    shake->kick = lerp(boosted, shake->kick, expf(-dt_s / (boosted ? KICK_RISE_S : KICK_FALL_S)));
    shake->jolt = fmaxf(shake->jolt, (float)items->stun_ticks / ITEM_STUN_TICKS);
    shake->time_s += dt_s;
}

// From -1 to 1, with no beat, and slow enough to be drawn at 30 frames a second.
static float tremble(float time_s) {
    return 0.6f * sinf(TAU * 7.3f * time_s) + 0.4f * sinf(TAU * 11.9f * time_s + 1);
}

// It turns the camera and never moves it, so it cannot push it into the ground or the car.
Camera shake_camera(const Shake *shake, Camera camera, CameraKind kind, Taste taste) {
    if (kind == CAMERA_TRACKSIDE) {
        return camera;
    }
    camera.vertical_fov_rad += taste.widening_rad + KICK_RAD * shake->kick * lerp(0.4f, 1, taste.shake);
    float reach_rad = taste.shake * (JOLT_RAD * shake->jolt + RUMBLE_RAD * shake->rumble);
    if (reach_rad > 0) {
        vec3s left = glms_vec3_cross(camera.up, camera.forward);
        vec3s forward = v3_along(camera.forward, camera.up, reach_rad * tremble(shake->time_s));
        forward = v3_along(forward, left, 0.6f * reach_rad * tremble(0.83f * shake->time_s));
        camera.forward = glms_vec3_normalize(forward);
        camera.up = glms_vec3_normalize(glms_vec3_cross(camera.forward, left));
    }
    return camera;
}
