#include "view/vehicles/garage.h"

#include "support/render/stage.h"
#include "support/session/rig.h"
#include "view/camera/camera.h"

#define BLUE 0x2060f0

typedef struct {
    Canvas *canvas;
    Garage *garage;
    World *world;
    MeshId ground;
} Yard;

// A blue car at the origin, facing east on plain grey ground.
static int yard_open(void **state) {
    static Yard yard;
    stage_open(state);
    yard.canvas = stage_empty(state);
    yard.garage = garage_create(yard.canvas->renderer);
    yard.world = rig_world(rig_plain(0), 1, 0);
    yard.world->setup.seats[0].paint = BLUE;
    Mesh cube = stage_cube(&yard.canvas->arena, PAINTED(0x707070));
    yard.ground = renderer_add_mesh(yard.canvas->renderer, &cube, (MeshStyle){.material = MATERIAL_PLAIN});
    *state = &yard;
    return 0;
}

static int yard_close(void **state) {
    Yard *yard = *state;
    garage_free(yard->garage);
    rig_free(yard->world);
    *state = yard->canvas;
    return stage_close(state);
}

static Yard *yard_reset(void **state) {
    Yard *yard = *state;
    rig_launch(yard->world, 0, v2(0, 0), 0, 0);
    rig_hold(yard->world, rig_command(0, 0, 0), 0.5f);
    rig_body(yard->world)->position = v3(0, 0, world_car_spec(yard->world, 0)->centre_height_m);
    rig_car(yard->world)->brake = 0;
    rig_car(yard->world)->ghost_ticks = 0;
    return yard;
}

static Camera looking(vec3s from, vec3s at) {
    Axes axes = axes_of(orientation_facing(glms_vec3_sub(at, from), v3(0, 0, 1)));
    return (Camera){from, axes.forward, axes.up, 0.7f};
}

static void yard_draw(Yard *yard, Camera camera, Quality quality, bool with_car) {
    void *canvas = yard->canvas;
    Scene *scene = &stage_empty(&canvas)->scene;
    scene->camera = camera;
    Instance ground = stage_instance(v3(0, 0, -0.5f), v3(600, 600, 1));
    scene_add(scene, yard->ground, &ground);
    if (with_car) {
        garage_draw_cars(yard->garage, scene, quality, yard->world, &yard->world->state, -1, 1);
    }
    canvas_draw(yard->canvas, quality);
}

static vec3s colour_at(Yard *yard, Camera camera, Quality quality, bool with_car, vec3s point) {
    yard_draw(yard, camera, quality, with_car);
    return canvas_colour(yard->canvas, canvas_spot(yard->canvas, point));
}

TEST(brake_and_reverse_lamps_light_the_ground_behind) {
    Yard *yard = yard_reset(state);
    vec3s behind = v3(-3, 0, 0);
    Camera camera = looking(v3(-7, 0, 3), behind);
    vec3s rolling = colour_at(yard, camera, HIGH, true, behind);
    rig_car(yard->world)->brake = 1;
    vec3s braking = colour_at(yard, camera, HIGH, true, behind);
    assert_between(braking.r - rolling.r, 15, 255);
    assert_near(braking.b, rolling.b, 8);
    rig_car(yard->world)->brake = 0;
    rig_car(yard->world)->gear = -1;
    assert_between(colour_at(yard, camera, HIGH, true, behind).g - rolling.g, 15, 255);
}

TEST(headlights_light_the_road_on_every_preset) {
    Yard *yard = yard_reset(state);
    vec3s ahead = v3(14, 0, 0);
    Camera camera = looking(v3(-3, 0, 6), ahead);
    for (Preset preset = PRESET_LOW; preset <= PRESET_HIGH; preset += PRESET_HIGH) {
        Quality quality = {.preset = preset};
        assert_between(colour_at(yard, camera, quality, true, ahead).g -
                           colour_at(yard, camera, quality, false, ahead).g,
                       30, 255);
    }
}

TEST(a_car_darkens_the_ground_with_shadows_off_unless_it_is_flying) {
    Yard *yard = yard_reset(state);
    vec3s below = v3(0, 0.7f, 0);
    Camera camera = looking(v3(0, 3.5f, 0.35f), below);
    camera.vertical_fov_rad = 0.15f;
    Quality quality = high_without(EFFECT_SHADOWS);
    float bare = colour_at(yard, camera, quality, false, below).g;
    assert_between(colour_at(yard, camera, quality, true, below).g / bare, 0, 0.75);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        rig_car(yard->world)->wheels[wheel].grounded = false;
    }
    assert_between(colour_at(yard, camera, quality, true, below).g / bare, 0.85, 1.2);
}

TEST(a_ghost_is_see_through_and_never_flashes) {
    Yard *yard = yard_reset(state);
    vec3s bonnet = v3(1.2f, 0.65f, 0.9f);
    Camera camera = looking(v3(0, 2, 4), bonnet);
    float bare = colour_at(yard, camera, HIGH, false, bonnet).b;
    float solid = colour_at(yard, camera, HIGH, true, bonnet).b;
    for (int ticks = 30; ticks < 90; ticks += 6) {
        rig_car(yard->world)->ghost_ticks = ticks;
        assert_between((colour_at(yard, camera, HIGH, true, bonnet).b - bare) / (solid - bare), 0.2, 0.8);
    }
}

TEST(a_car_round_the_camera_is_hidden_but_its_own_bonnet_shows) {
    Yard *yard = yard_reset(state);
    Camera inside = looking(v3(0, 0, 1.1f), v3(5, 0, 1));
    yard_draw(yard, inside, high_without(EFFECT_BLOOM), false);
    int empty = renderer_stats(yard->canvas->renderer).triangles;
    yard_draw(yard, inside, high_without(EFFECT_BLOOM), true);
    assert_between(renderer_stats(yard->canvas->renderer).triangles - empty, 0, 16);

    Camera bonnet = camera_follow(&(CameraRig){.kind = CAMERA_BONNET}, yard->world, &yard->world->state, 0);
    Viewport foot = {0, yard->canvas->height * 9 / 10, yard->canvas->width, yard->canvas->height / 10};
    yard_draw(yard, bonnet, HIGH, false);
    float bare = canvas_colour(yard->canvas, foot).b;
    yard_draw(yard, bonnet, HIGH, true);
    assert_between(canvas_colour(yard->canvas, foot).b - bare, 40, 255);
}

TEST(the_cockpit_has_a_clear_view_and_a_wheel_that_turns_with_the_steering) {
    Yard *yard = yard_reset(state);
    Canvas *canvas = yard->canvas;
    rig_body(yard->world)->orientation = glms_quat_identity();
    Camera seat = camera_follow(&(CameraRig){.kind = CAMERA_COCKPIT}, yard->world, &yard->world->state, 0);
    Viewport sky = {canvas->width / 3, canvas->height / 6, canvas->width / 2, canvas->height / 4};
    yard_draw(yard, seat, high_without(EFFECT_BLOOM), false);
    float open = canvas_brightness(canvas, sky);
    float blues[2];
    for (int turned = 0; turned < 2; turned++) {
        rig_car(yard->world)->steer = turned;
        yard_draw(yard, seat, high_without(EFFECT_BLOOM), true);
        assert_near(canvas_brightness(canvas, sky), open, 2);
        // The painted band on the rim, when it is turned to the left.
        vec3s band = glms_vec3_add(seat.position, v3(0.512f, 0.159f, -0.248f));
        blues[turned] = canvas_colour(canvas, canvas_spot(canvas, band)).b;
    }
    assert_between(blues[1] - blues[0], 15, 255);
}

TEST(a_gear_change_under_power_lights_a_flame_at_the_exhaust) {
    Yard *yard = yard_reset(state);
    float reds[2];
    for (int shifting = 0; shifting < 2; shifting++) {
        rig_car(yard->world)->throttle = 1;
        rig_car(yard->world)->shift_ticks = 8 * shifting;
        yard_draw(yard, looking(v3(-3, 4, 1), v3(-2, 0, 0.4f)), HIGH, true);
        reds[shifting] = canvas_colour(yard->canvas, canvas_spot(yard->canvas, v3(-2.25f, 0.47f, 0.335f))).r;
    }
    assert_between(reds[1] - reds[0], 60, 255);
}

TEST(far_cars_cost_less) {
    Yard *yard = yard_reset(state);
    int last = INT32_MAX;
    for (int distance_m = 8; distance_m < 250; distance_m *= 5) {
        yard_draw(yard, looking(v3(-distance_m, 0, 2), v3(0, 0, 0)), high_without(EFFECT_SHADOWS), true);
        int triangles = renderer_stats(yard->canvas->renderer).triangles;
        assert_between(triangles, 300, last * 0.6);
        last = triangles;
    }
}

TEST(the_turntable_shows_the_paint_on_the_right) {
    Yard *yard = *state;
    Canvas *canvas = yard->canvas;
    const uint32_t paints[] = {0xe02020, 0x20c040, BLUE};
    for (int i = 0; i < COUNT_OF(paints) * CAR_MODEL_POD; i++) {
        int channel = i % COUNT_OF(paints);
        scene_clear(&canvas->scene);
        garage_draw_turntable(yard->garage, &canvas->scene,
                              &(SeatSetup){.car_model = i / COUNT_OF(paints), .paint = paints[channel]}, 0,
                              (float)canvas->width / canvas->height);
        canvas_draw(canvas, HIGH);
        // The cab is yellow above its skirt.
        bool cab = i / COUNT_OF(paints) == CAR_MODEL_CAB;
        Viewport wing = canvas_spot(canvas, cab ? v3(0.55f, -1.04f, 0.53f) : v3(0.55f, -0.84f, 0.62f));
        assert_between(wing.x, 0.6 * canvas->width, 0.9 * canvas->width);
        vec3s shown = canvas_colour(canvas, wing);
        assert_between(shown.raw[channel] / fmaxf(shown.raw[(channel + 1) % 3], shown.raw[(channel + 2) % 3]),
                       1.3, 20);
        assert_between(canvas_spot(canvas, v3(-2.3f, 0, 0.5f)).x, 0.4 * canvas->width, canvas->width);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brake_and_reverse_lamps_light_the_ground_behind),
        cmocka_unit_test(headlights_light_the_road_on_every_preset),
        cmocka_unit_test(a_car_darkens_the_ground_with_shadows_off_unless_it_is_flying),
        cmocka_unit_test(a_ghost_is_see_through_and_never_flashes),
        cmocka_unit_test(a_car_round_the_camera_is_hidden_but_its_own_bonnet_shows),
        cmocka_unit_test(the_cockpit_has_a_clear_view_and_a_wheel_that_turns_with_the_steering),
        cmocka_unit_test(a_gear_change_under_power_lights_a_flame_at_the_exhaust),
        cmocka_unit_test(far_cars_cost_less),
        cmocka_unit_test(the_turntable_shows_the_paint_on_the_right),
    };
    return cmocka_run_group_tests(tests, yard_open, yard_close);
}
