#include "view/effects/beams.h"

#include "core/hash.h"
#include "sim/laser.h"
#include "view/effects/particles.h"

#define BEAM_S 0.19f // just short of the time between shots
#define CORE_RADIUS_M 0.028f
#define HALO_RADIUS_M 0.1f
// A pilot's own beam is thinner if it ends sooner than this, or it would hide what it hits.
#define FULL_GIRTH_M 12.0f
#define SPARKS_S 0.45f
#define BURST_S 1.2f
#define RIPPLE_S 0.4f
// Nearer to the camera than this, a glow would blot out the picture.
#define DAZZLE_M 2.2f
enum { IMPACT_SPARKS = 9, BURST_SPARKS = 56 };

typedef struct {
    const PodModels *models;
    Scene *scene;
    const Event *event;
    float age_s, opacity;
    Colour colour;
    vec3s light;
} Showing;

void beams_hear(Beams *beams, const World *world, const Event *event, float race_s) {
    EventType type = event->type;
    if (type != EVENT_SHOT && type != EVENT_KILL && type != EVENT_SHIFT && type != EVENT_RESPAWN) {
        return;
    }
    int seat = type == EVENT_KILL ? event->other : event->seat;
    int frequency = type == EVENT_SHOT || type == EVENT_SHIFT
                        ? event->value
                        : world->state.entities[max_int(seat, 0)].car.pod.frequency;
    beams->flares[beams->count++ % MAX_FLARES] =
        (Flare){*event, clamp_int(frequency, 0, FREQUENCY_COUNT - 1), race_s};
}

static bool would_dazzle(const Scene *scene, vec3s at) {
    return glms_vec3_distance(at, scene->camera.position) < DAZZLE_M;
}

// The light that it throws on the arena is a flash, which some players do without.
static void draw_glow(const Showing *showing, vec3s at, float radius_m, float strength) {
    Scene *scene = showing->scene;
    if (strength <= 0 || would_dazzle(scene, at)) {
        return;
    }
    vec3s glow = glms_vec3_scale(glms_vec3_adds(showing->light, 0.1f * showing->opacity), strength);
    scene_add_particle(scene, &(Particle){PARTICLE_SHAPE_GLINT, at, radius_m,
                                          .glow = glms_vec3_scale(glow, scene->taste.steady ? 1 : 4)});
    if (!scene->taste.steady) {
        scene_add_light(scene, &(Light){at, 3 + 4 * radius_m, .colour = glms_vec3_scale(glow, 5)});
    }
}

static void draw_sparks(const Showing *showing, vec3s at, vec3s velocity, float scatter_mps, int count,
                        float life_s) {
    const float drag_per_s = 2.5f, streak_s = 0.025f;
    Random random = {hash_bytes(0, &at, sizeof at)};
    float age_s = showing->age_s, slowed = expf(-drag_per_s * age_s);
    for (int i = 0; i < count && age_s < life_s; i++) {
        vec3s way = glms_vec3_normalize(particle_scatter(&random, v3(1, 1, 1)));
        vec3s launch = v3_along(velocity, way, scatter_mps * random_range(&random, 0.3f, 1));
        float left = ramp(life_s * random_range(&random, 0.5f, 1), 0, age_s);
        vec3s position = v3_along(at, launch, (1 - slowed) / drag_per_s);
        position.z -= GRAVITY_MPS2 * square(age_s) / 5;
        vec3s glow = glms_vec3_adds(showing->light, 0.4f * left * showing->opacity);
        scene_add_particle(showing->scene,
                           &(Particle){PARTICLE_SHAPE_GLINT, position, 0.02f + 0.004f * scatter_mps,
                                       glms_vec3_scale(launch, streak_s * slowed),
                                       .glow = glms_vec3_scale(glow, 7 * left), .rank = (float)i / count});
    }
}

// With reduced flashing a beam hardly fades, so that a burst of them is one steady line.
static void draw_beam(const Showing *showing, vec3s from, vec3s to, PodPart part) {
    float left = ramp(BEAM_S, 0, showing->age_s), length_m = glms_vec3_distance(from, to);
    if (left == 0 || length_m < 0.05f) {
        return;
    }
    left = showing->scene->taste.steady ? 0.5f : left;
    vec3s way = glms_vec3_divs(glms_vec3_sub(to, from), length_m);
    Pose pose = {orientation_facing(way, fabsf(way.z) < 0.9f ? v3(0, 0, 1) : v3(1, 0, 0)), from};
    float girth = part == POD_PART_TAPERED_BEAM ? fminf(length_m / FULL_GIRTH_M + 0.1f, 1) : 1;
    float core_m = girth * CORE_RADIUS_M * lerp(0.3f, 1, left),
          halo_m = girth * HALO_RADIUS_M * lerp(0.6f, 1, left);
    Instance core = {pose, v3(length_m, core_m, core_m),
                     colour_mix(showing->colour, colour_from_hex(0xffffff), 0.45f * left), 3 + 6 * left};
    pod_models_add(showing->models, showing->scene, part, core, showing->opacity);
    pod_models_add(showing->models, showing->scene, part,
                   (Instance){pose, v3(length_m, halo_m, halo_m), showing->colour, 4},
                   0.4f * left * showing->opacity);
}

static void draw_shot(const Showing *showing, bool from_inside) {
    const Event *shot = showing->event;
    float length_m = glms_vec3_distance(shot->position, shot->end), flash = ramp(BEAM_S, 0, showing->age_s);
    vec3s way = glms_vec3_normalize(glms_vec3_sub(shot->end, shot->position));
    vec3s muzzle = v3_along(shot->position, way, fminf(POD_MUZZLE_M, length_m)), end = shot->end;
    if (from_inside) {
        draw_beam(showing, pod_seen_muzzle(showing->scene->camera), end, POD_PART_TAPERED_BEAM);
    } else {
        // One that is aimed at the eye would be seen end on, so it passes just below.
        end.z -= would_dazzle(showing->scene, end) ? 0.55f : 0;
        draw_beam(showing, muzzle, end, POD_PART_BEAM);
        draw_glow(showing, muzzle, 0.3f, flash);
    }
    if (length_m < LASER_RANGE_M - 1 && !would_dazzle(showing->scene, end)) {
        vec3s impact = v3_along(end, way, -0.2f);
        draw_glow(showing, impact, shot->other >= 0 ? 0.6f : 0.35f, flash);
        draw_sparks(showing, impact, glms_vec3_scale(way, -3), 6, IMPACT_SPARKS, SPARKS_S);
    }
}

// A bubble that goes from one size to another as it fades.
static void draw_ripple(const Showing *showing, float from_scale, float to_scale) {
    float t = ramp(0, RIPPLE_S, showing->age_s);
    Instance ripple = {{glms_quat_identity(), showing->event->position},
                       glms_vec3_fill(lerp(to_scale, from_scale, square(1 - t))),
                       showing->colour,
                       4};
    if (!would_dazzle(showing->scene, ripple.pose.position) || showing->event->type == EVENT_KILL) {
        pod_models_add(showing->models, showing->scene, POD_PART_SHIELD, ripple,
                       0.9f * (1 - t) * showing->opacity);
    }
}

static void draw_burst(const Showing *showing) {
    vec3s at = showing->event->position;
    float t = showing->age_s / BURST_S;
    draw_ripple(showing, 0.7f, 2.6f);
    draw_glow(showing, at, lerp(1.3f, 2.6f, t), square(ramp(0.6f, 0, t)));
    draw_sparks(showing, at, v3(0, 0, 3), 14, BURST_SPARKS, BURST_S);
    scene_add_particle(showing->scene, &(Particle){PARTICLE_SHAPE_PUFF, v3_along(at, v3(0, 0, 1), t),
                                                   lerp(0.9f, 2, t), .albedo = v3(0.1f, 0.1f, 0.12f),
                                                   .opacity = 0.6f * (1 - t) * showing->opacity});
}

void beams_draw(const Beams *beams, const PodModels *models, Scene *scene, int pilot, const Tuning *tuning) {
    for (const Flare *flare = beams->flares; flare < beams->flares + min_int(beams->count, MAX_FLARES);
         flare++) {
        float age_s = fmaxf(scene->time_s - flare->born_s, 0),
              opacity = tuning_opacity(tuning, flare->frequency);
        if (age_s >= BURST_S) {
            continue;
        }
        Showing showing = {models,
                           scene,
                           &flare->event,
                           age_s,
                           opacity,
                           frequency_colour(scene->taste, flare->frequency),
                           glms_vec3_scale(pod_light(scene->taste, flare->frequency), opacity)};
        if (flare->event.type == EVENT_SHOT) {
            draw_shot(&showing, flare->event.seat == pilot);
        } else if (flare->event.type == EVENT_KILL) {
            draw_burst(&showing);
        } else if (flare->event.seat != pilot) {
            draw_ripple(&showing, flare->event.type == EVENT_SHIFT ? 0.7f : 2, 1.1f);
        }
    }
}
