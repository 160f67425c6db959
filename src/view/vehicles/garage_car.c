#include "view/vehicles/garage_car.h"

#include "art/car_cockpit.h"
#include "art/car_number.h"
#include "art/car_stage.h"
#include "art/car_thruster.h"
#include "art/car_wheel.h"
#include "view/camera/camera.h"
#include "view/vehicles/garage_hover.h"
#include "view/vehicles/modelled_car.h"

#define HEADLAMP_GLOW 7.0f
#define TAIL_GLOW 0.7f
#define BRAKE_GLOW 2.8f
#define REVERSE_GLOW 6.0f
#define NEON_GLOW 2.6f
#define GHOST_GLOW 0.25f
#define COCKPIT_GLOW 1.6f

// The steering wheel shows what the driver asks for, and the counter-steer that the assist adds.
#define STEERING_LOCK_RAD 1.3f
#define COUNTER_STEER_RATIO 4.0f
#define SPEEDOMETER_END_MPS 90.0f
#define RED_LINE_READING 0.92f

#define BEAM_RANGE_M 48.0f
#define BEAM_CONE_RAD 0.6f
#define BEAM_DIP 0.22f
#define BEAM_SPLAY 0.15f
// From the true height of the lamps, a beam would only graze the road and would bleach the car in front.
#define BEAM_LIFT_M 2.0f
#define TAIL_RANGE_M 3.6f
#define TAIL_CONE_RAD 1.1f
#define TAIL_DIP 0.5f
#define HEAD_HALO_M 0.55f
#define TAIL_HALO_M 0.26f
#define BRAKE_HALO_M 0.45f
#define HALO_CONE_RAD 1.3f
#define HALO_STAND_OFF_M 0.12f
// Clear of the road's markings and of the difference between its facets and the wheels' plane.
#define SHADOW_LIFT_M 0.035f
// A hovercraft's is fainter, and at night gives way to its glow.
#define HOVER_SHADOW 0.6f
#define UNDERGLOW_OPACITY 0.42f
#define UNDERGLOW 1.3f

static const vec3s beam_colour = {{15.0f, 11.8f, 6.4f}};
static const vec3s headlamp_colour = {{2.0f, 1.8f, 1.4f}};
static const vec3s tail_colour = {{1.0f, 0.015f, 0.01f}};
static const vec3s reverse_colour = {{1.8f, 1.8f, 2.0f}};

static const MeshStyle layer_styles[LAYER_COUNT] = {
    [LAYER_PAINT] = {.material = MATERIAL_PAINT},
    [LAYER_STRIPES] = {MATERIAL_PAINT, .no_shadow = true},
    [LAYER_TRIM] = {.material = MATERIAL_PLAIN},
    [LAYER_TAIL_LAMPS] = {MATERIAL_PLAIN, .no_shadow = true},
    [LAYER_REVERSE_LAMPS] = {MATERIAL_PLAIN, .no_shadow = true},
    [LAYER_NEON] = {MATERIAL_PLAIN, .no_shadow = true},
    [LAYER_GLASS] = {MATERIAL_GLASS, .no_shadow = true},
};

static MeshId upload(Renderer *renderer, Mesh mesh, MeshStyle style) {
    return mesh.index_count > 0 ? renderer_add_mesh(renderer, &mesh, style) : 0;
}

static void upload_cockpit(CarPicture *picture, Renderer *renderer, const CarBody *body, Arena *arena) {
    const MeshStyle inside = {MATERIAL_PLAIN, .no_shadow = true};
    vec3s eye = picture->spec.driver_eye_m;
    for (int layer = 0; layer <= LAYER_TRIM; layer++) {
        picture->bonnet[layer] =
            upload(renderer, cockpit_bonnet(&body->layers[layer], eye, arena), layer_styles[layer]);
    }
    picture->cockpit = upload(renderer, cockpit_build(eye.y, arena), inside);
    picture->steering_wheel = upload(renderer, cockpit_wheel_build(arena), inside);
    picture->needle = upload(renderer, cockpit_needle_build(arena), inside);
}

static void upload_detail(CarPicture *picture, Renderer *renderer, const CarDesign *design, Detail detail) {
    Arena arena = {0};
    const CarSpec *spec = &picture->spec;
    Chassis chassis = {spec->wheelbase_m, spec->axle_width_m, spec->wheel_radius_m};
    CarBody body = car_body_build(design, chassis, detail, &arena);
    Mesh mover = design->hovers ? car_thruster_build(&design->thruster, detail, &arena)
                                : car_wheel_build(&design->wheel, spec->wheel_radius_m, detail, &arena);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        picture->layers[detail][layer] = upload(renderer, body.layers[layer], layer_styles[layer]);
    }
    picture->movers[detail] = upload(renderer, mover, (MeshStyle){.material = MATERIAL_PLAIN});
    if (detail == DETAIL_NEAR) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            picture->numbers[seat] = upload(renderer, car_number_build(design, &body, seat + 1, &arena),
                                            (MeshStyle){MATERIAL_PLAIN, .no_shadow = true});
        }
        picture->ghost_body = upload(renderer, car_body_ghost(&body, &arena), layer_styles[LAYER_GLASS]);
        picture->ghost_mover = upload(renderer, mover, layer_styles[LAYER_GLASS]);
        upload_cockpit(picture, renderer, &body, &arena);
    }
    arena_free(&arena);
}

void car_picture_create(CarPicture *picture, Renderer *renderer, int model) {
    Arena arena = {0};
    car_spec_load(&picture->spec, model);
    const CarSpec *spec = &picture->spec;
    const CarDesign *design = car_design_load(car_model_names[model], &arena);
    picture->headlamp = glms_vec3_sub(design->headlamp, v3(0, 0, spec->centre_height_m));
    picture->tail_lamp = glms_vec3_sub(design->tail_lamp, v3(0, 0, spec->centre_height_m));
    picture->exhaust = glms_vec3_sub(design->exhaust, v3(0, 0, spec->centre_height_m));
    picture->thruster = design->thruster;
    picture->thruster.pivot.z -= spec->centre_height_m;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        upload_detail(picture, renderer, design, detail);
    }
    picture->shadow = upload(renderer, car_stage_shadow(spec->length_m, spec->width_m, &arena),
                             (MeshStyle){MATERIAL_DECAL, .no_shadow = true});
    picture->underglow = design->hovers
                             ? upload(renderer, car_stage_glow(spec->length_m, spec->width_m, &arena),
                                      (MeshStyle){MATERIAL_DECAL, .no_shadow = true})
                             : 0;
    arena_free(&arena);
}

static void remove_meshes(Renderer *renderer, const MeshId *meshes, int count) {
    for (int i = 0; i < count; i++) {
        if (meshes[i]) {
            renderer_remove_mesh(renderer, meshes[i]);
        }
    }
}

void car_picture_free(CarPicture *picture, Renderer *renderer) {
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        remove_meshes(renderer, picture->layers[detail], LAYER_COUNT);
    }
    remove_meshes(renderer, picture->movers, DETAIL_COUNT);
    remove_meshes(renderer, picture->numbers, MAX_SEATS);
    remove_meshes(renderer, picture->bonnet, LAYER_COUNT);
    MeshId others[] = {picture->underglow, picture->ghost_body,     picture->ghost_mover, picture->shadow,
                       picture->cockpit,   picture->steering_wheel, picture->needle};
    remove_meshes(renderer, others, COUNT_OF(others));
}

static void add_mesh(Scene *scene, MeshId mesh, Pose pose, Colour tint, float glow) {
    if (mesh) {
        scene_add(scene, mesh, &(Instance){.pose = pose, .tint = tint, .glow = glow});
    }
}

static Colour faded(Colour colour, float opacity) {
    colour.a = (uint8_t)(255 * opacity);
    return colour;
}

static void draw_wheels(const CarPicture *picture, Scene *scene, const CarLook *look) {
    MeshId mesh = look->transparency > 0 ? picture->ghost_mover : picture->movers[look->detail];
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        vec3s hub = car_spec_hub(&picture->spec, wheel, look->wheel_travel_m[wheel]);
        // A right wheel is a left one turned round.
        float yaw = (hub.x > 0 ? look->steer_rad : 0) + (hub.y < 0 ? PI : 0);
        versors steered = glms_quat_mul(look->pose.orientation, glms_quatv(yaw, v3(0, 0, 1)));
        versors rolled = glms_quatv(look->wheel_turn_rad[wheel], v3(0, copysignf(1, hub.y), 0));
        add_mesh(scene, mesh, (Pose){glms_quat_mul(steered, rolled), car_look_point(look, hub)},
                 faded(look->paint, 1 - look->transparency), 0);
    }
}

static bool hovers(const CarPicture *picture) {
    return picture->spec.car_class == CAR_CLASS_HOVER;
}

static void draw_movers(const CarPicture *picture, Scene *scene, const CarLook *look) {
    (hovers(picture) ? hover_picture_draw : draw_wheels)(picture, scene, look);
}

// It lies in the plane of the tyres' feet, so it stays on the road while the body rolls and dives.
static void draw_shadow(const CarPicture *picture, Scene *scene, const CarLook *look) {
    vec3s feet[WHEEL_COUNT];
    vec3s centre = {0};
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        vec3s foot = car_spec_hub(&picture->spec, wheel, look->wheel_travel_m[wheel]);
        foot.z += SHADOW_LIFT_M - picture->spec.wheel_radius_m;
        feet[wheel] = car_look_point(look, foot);
        centre = v3_along(centre, feet[wheel], 1.0f / WHEEL_COUNT);
    }
    vec3s rightwards = glms_vec3_sub(feet[WHEEL_FRONT_RIGHT], feet[WHEEL_REAR_LEFT]);
    vec3s leftwards = glms_vec3_sub(feet[WHEEL_FRONT_LEFT], feet[WHEEL_REAR_RIGHT]);
    versors flat =
        orientation_facing(glms_vec3_add(rightwards, leftwards), glms_vec3_cross(rightwards, leftwards));
    float presence = (1 - look->airborne) * (1 - look->transparency);
    float depth = hovers(picture) ? HOVER_SHADOW * (1 - look->halos) : 1;
    add_mesh(scene, picture->shadow, (Pose){flat, centre}, faded(look->paint, depth * presence), 0);
    add_mesh(scene, picture->underglow, (Pose){flat, centre},
             faded(car_neon_colour(look->paint), UNDERGLOW_OPACITY * look->halos * presence), UNDERGLOW);
}

// A string of flames from each pipe, blue at the root and orange at the tip.
static void draw_backfire(const CarPicture *picture, Scene *scene, const CarLook *look) {
    static const struct {
        float behind_m, radius_m;
        vec3s glow;
    } flames[] = {{0.05f, 0.06f, {{1.2f, 2, 7}}},
                  {0.2f, 0.1f, {{6, 3, 0.7f}}},
                  {0.38f, 0.13f, {{4, 1, 0.08f}}},
                  {0.58f, 0.1f, {{2.4f, 0.3f, 0.02f}}}};
    vec3s forward = axes_of(look->pose.orientation).forward;
    for (int i = 0; i < 2 * COUNT_OF(flames); i++) {
        vec3s pipe = car_look_point(look, glms_vec3_mul(picture->exhaust, v3(1, i % 2 ? 1 : -1, 1)));
        scene_add_particle(
            scene, &(Particle){.shape = PARTICLE_SHAPE_FLAME,
                               .position = v3_along(pipe, forward, -flames[i / 2].behind_m * look->backfire),
                               .radius_m = flames[i / 2].radius_m * look->backfire,
                               .stretch = glms_vec3_scale(forward, -0.14f * look->backfire),
                               .opacity = 0.3f,
                               .glow = flames[i / 2].glow,
                               .rank = 0.013f * i,
                               .churn = 3 * scene->time_s});
    }
}

static Pose body_pose(const CarPicture *picture, const CarLook *look) {
    return (Pose){look->pose.orientation, car_look_point(look, v3(0, 0, -picture->spec.centre_height_m))};
}

static void draw_layers(const MeshId layers[LAYER_COUNT], Scene *scene, const CarLook *look, Pose body) {
    const float glows[LAYER_COUNT] = {
        [LAYER_PAINT] = look->paint_glow,
        [LAYER_STRIPES] = look->paint_glow,
        [LAYER_TRIM] = HEADLAMP_GLOW * look->headlamps,
        [LAYER_TAIL_LAMPS] = lerp(TAIL_GLOW, BRAKE_GLOW, look->braking),
        [LAYER_REVERSE_LAMPS] = REVERSE_GLOW * look->reversing,
        [LAYER_NEON] = NEON_GLOW,
    };
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        Colour tint = layer == LAYER_STRIPES ? car_stripe_colour(look->paint) : look->paint;
        add_mesh(scene, layers[layer], body, layer == LAYER_NEON ? car_neon_colour(tint) : tint,
                 glows[layer]);
    }
}

void car_picture_draw(const CarPicture *picture, Scene *scene, const CarLook *look) {
    Pose body = body_pose(picture, look);
    draw_shadow(picture, scene, look);
    if (look->modelled) {
        modelled_draw_car(look->modelled, scene, &picture->spec, look);
        return;
    }
    draw_movers(picture, scene, look);
    if (look->transparency > 0) {
        add_mesh(scene, picture->ghost_body, body, faded(look->paint, 1 - look->transparency), GHOST_GLOW);
        return;
    }
    draw_backfire(picture, scene, look);
    draw_layers(picture->layers[look->detail], scene, look, body);
    if (look->detail != DETAIL_FAR && look->seat >= 0) {
        add_mesh(scene, picture->numbers[look->seat], body, look->paint, 0);
    }
}

void car_picture_draw_phantom(const CarPicture *picture, Scene *scene, const CarLook *look) {
    draw_movers(picture, scene, look);
    add_mesh(scene, picture->ghost_body, body_pose(picture, look), faded(look->paint, 1 - look->transparency),
             look->paint_glow);
}

// `pose` is from the driver's eye.
static void add_fitting(const CarPicture *picture, Scene *scene, const CarLook *look, MeshId mesh,
                        Pose pose) {
    vec3s position = car_look_point(look, glms_vec3_add(camera_cockpit_mount(&picture->spec), pose.position));
    add_mesh(scene, mesh, (Pose){glms_quat_mul(look->pose.orientation, pose.orientation), position},
             look->paint, COCKPIT_GLOW);
}

void car_picture_draw_cockpit(const CarPicture *picture, Scene *scene, const CarLook *look,
                              const Entity *entity) {
    const Car *car = &entity->car;
    const float readings[DIAL_COUNT] = {
        [DIAL_SPEED] = ramp(0, SPEEDOMETER_END_MPS, glms_vec3_norm(entity->body.velocity)),
        [DIAL_REVS] = RED_LINE_READING * car->rpm / picture->spec.redline_rpm,
    };
    draw_layers(picture->bonnet, scene, look, body_pose(picture, look));
    add_fitting(picture, scene, look, picture->cockpit, (Pose){.orientation = glms_quat_identity()});
    add_fitting(picture, scene, look, picture->steering_wheel,
                cockpit_wheel_pose(STEERING_LOCK_RAD * car->steer + COUNTER_STEER_RATIO * car->assist_rad));
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        add_fitting(picture, scene, look, picture->needle, cockpit_needle_pose(dial, readings[dial]));
    }
}

static void add_beams(const CarPicture *picture, Scene *scene, const CarLook *look, int count) {
    Axes axes = axes_of(look->pose.orientation);
    for (int beam = 0; beam < count; beam++) {
        float side = count - 1 - 2 * beam;
        vec3s lamp = v3(picture->headlamp.x, side * picture->headlamp.y, picture->headlamp.z + BEAM_LIFT_M);
        vec3s direction = axes_to_world(axes, v3(1, side * BEAM_SPLAY, -BEAM_DIP));
        scene_add_light(scene, &(Light){.position = car_look_point(look, lamp),
                                        .range_m = BEAM_RANGE_M,
                                        .colour = glms_vec3_scale(beam_colour, look->beams / count),
                                        .direction = glms_vec3_normalize(direction),
                                        .cone_rad = BEAM_CONE_RAD});
    }
}

// These light nothing. They show a far car as a pair of points, and streak a wet road.
static void add_halos(Scene *scene, const CarLook *look, vec3s left_lamp, vec3s colour, float radius_m) {
    float end = copysignf(1, left_lamp.x);
    for (int side = -1; side <= 1; side += 2) {
        vec3s lamp = v3(left_lamp.x + end * HALO_STAND_OFF_M, side * left_lamp.y, left_lamp.z);
        scene_add_light(scene,
                        &(Light){.position = car_look_point(look, lamp),
                                 .colour = glms_vec3_scale(colour, look->halos * (1 - look->transparency)),
                                 .direction = glms_vec3_scale(axes_of(look->pose.orientation).forward, end),
                                 .cone_rad = HALO_CONE_RAD,
                                 .halo_m = radius_m});
    }
}

void car_picture_light(const CarPicture *picture, Scene *scene, const CarLook *look, Detail detail) {
    vec3s red = glms_vec3_scale(tail_colour, lerp(1, BRAKE_GLOW / TAIL_GLOW, look->braking));
    add_halos(scene, look, picture->headlamp, headlamp_colour, HEAD_HALO_M);
    add_halos(scene, look, picture->tail_lamp, red, lerp(TAIL_HALO_M, BRAKE_HALO_M, look->braking));
    if (hovers(picture)) {
        hover_picture_light(picture, scene, look, detail);
    }
    if (look->beams > 0) {
        add_beams(picture, scene, look, detail == DETAIL_NEAR ? 2 : 1);
    }
    if (detail != DETAIL_FAR) {
        vec3s backwards = axes_to_world(axes_of(look->pose.orientation), v3(-1, 0, -TAIL_DIP));
        vec3s between = v3(picture->tail_lamp.x - 2 * HALO_STAND_OFF_M, 0, picture->tail_lamp.z);
        scene_add_light(scene, &(Light){.position = car_look_point(look, between),
                                        .range_m = TAIL_RANGE_M,
                                        .colour = glms_vec3_scale(
                                            v3_along(red, reverse_colour, look->reversing), look->halos),
                                        .direction = glms_vec3_normalize(backwards),
                                        .cone_rad = TAIL_CONE_RAD});
    }
}
