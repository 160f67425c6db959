#include "view/vehicles/garage_hover.h"

// A nozzle hangs down and narrows while it idles.
#define IDLE_DROOP_RAD 0.16f
#define IDLE_WIDTH 0.9f
#define IDLE_GLOW 0.9f
#define FULL_GLOW 3.6f
#define JET_FLUTTER 0.07f
#define JET_FLUTTER_RADPS 47.0f
#define JET_HALO_M 0.4f
#define JET_HALO_CONE_RAD 1.2f

#define UNDERGLOW_RANGE_M 3.8f
// Within the hull, whose skin faces away from it. From any lower it would only graze the road.
#define UNDERGLOW_HEIGHT_M 0.68f
#define UNDERGLOW_BY_DAY 3.5f
#define UNDERGLOW_BY_NIGHT 16.0f

static const vec3s jet_colour = {{0.25f, 0.7f, 2.0f}};

static Pose nozzle_pose(const CarPicture *picture, const CarLook *look, int side) {
    versors steered = glms_quat_mul(look->pose.orientation, glms_quatv(-look->steer_rad, v3(0, 0, 1)));
    versors drooped = glms_quatv(-IDLE_DROOP_RAD * (1 - look->thrust), v3(0, 1, 0));
    return (Pose){glms_quat_mul(steered, drooped),
                  car_look_point(look, glms_vec3_mul(picture->thruster.pivot, v3(1, side, 1)))};
}

// A string of shock diamonds, white at the root and violet at the tip. Lengths are in the nozzle's radii.
static void draw_jet(const CarPicture *picture, Scene *scene, Pose nozzle, float thrust) {
    static const struct {
        float behind, radius, stretch;
        vec3s glow;
    } diamonds[] = {{1.0f, 0.6f, 1.2f, {{0.5f, 1.3f, 3}}},
                    {2.6f, 0.52f, 1.5f, {{0.25f, 0.8f, 2.6f}}},
                    {4.2f, 0.4f, 1.6f, {{0.2f, 0.35f, 2}}},
                    {5.8f, 0.26f, 1.6f, {{0.3f, 0.15f, 1.4f}}}};
    const ThrusterStyle *style = &picture->thruster;
    vec3s forward = axes_of(nozzle.orientation).forward;
    for (int i = 0; i < COUNT_OF(diamonds); i++) {
        float reach_m =
            style->radius_m * thrust *
            (1 + (scene->taste.steady ? 0 : JET_FLUTTER) * sinf(JET_FLUTTER_RADPS * scene->time_s + i));
        scene_add_particle(scene,
                           &(Particle){.shape = PARTICLE_SHAPE_GLINT,
                                       .position = v3_along(nozzle.position, forward,
                                                            -style->length_m - diamonds[i].behind * reach_m),
                                       .radius_m = diamonds[i].radius * style->radius_m,
                                       .stretch = glms_vec3_scale(forward, diamonds[i].stretch * reach_m),
                                       .opacity = 0.25f * thrust,
                                       .glow = glms_vec3_scale(diamonds[i].glow, thrust),
                                       .rank = 0.013f * i});
    }
}

void hover_picture_draw(const CarPicture *picture, Scene *scene, const CarLook *look) {
    bool solid = look->transparency == 0;
    float width = lerp(IDLE_WIDTH, 1, look->thrust);
    Instance nozzle = {
        .scale = v3(1, width, width), .tint = look->paint, .glow = lerp(IDLE_GLOW, FULL_GLOW, look->thrust)};
    nozzle.tint.a = (uint8_t)(255 * (1 - look->transparency));
    for (int side = -1; side <= 1; side += 2) {
        nozzle.pose = nozzle_pose(picture, look, side);
        scene_add(scene, solid ? picture->movers[look->detail] : picture->ghost_mover, &nozzle);
        if (solid && look->thrust > 0 && look->detail != DETAIL_FAR) {
            draw_jet(picture, scene, nozzle.pose, look->thrust);
        }
    }
}

static vec3s light_of(Colour colour) {
    return v3(square(colour.r / 255.0f), square(colour.g / 255.0f), square(colour.b / 255.0f));
}

void hover_picture_light(const CarPicture *picture, Scene *scene, const CarLook *look, Detail detail) {
    const CarSpec *spec = &picture->spec;
    float solid = 1 - look->transparency;
    int count = detail == DETAIL_NEAR ? 2 : detail == DETAIL_MIDDLE;
    for (int i = 0; i < count; i++) {
        vec3s under =
            v3((count - 1 - 2 * i) * spec->wheelbase_m / 2, 0, UNDERGLOW_HEIGHT_M - spec->centre_height_m);
        float strength = solid * lerp(UNDERGLOW_BY_DAY, UNDERGLOW_BY_NIGHT, look->halos);
        scene_add_light(
            scene, &(Light){.position = car_look_point(look, under),
                            .range_m = UNDERGLOW_RANGE_M,
                            .colour = glms_vec3_scale(light_of(car_neon_colour(look->paint)), strength)});
    }
    for (int side = -1; side <= 1; side += 2) {
        Pose nozzle = nozzle_pose(picture, look, side);
        vec3s backwards = glms_vec3_negate(axes_of(nozzle.orientation).forward);
        scene_add_light(
            scene,
            &(Light){.position = v3_along(nozzle.position, backwards, 1.3f * picture->thruster.length_m),
                     .colour = glms_vec3_scale(jet_colour, solid * look->halos * look->thrust),
                     .direction = backwards,
                     .cone_rad = JET_HALO_CONE_RAD,
                     .halo_m = JET_HALO_M});
    }
}
