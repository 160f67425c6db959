#include "view/camera/camera.h"

#include "core/random.h"
#include "level/nav.h"
#include "support/session/rig.h"
#include "view/camera/aim.h"
#include "view/camera/director.h"
#include "view/camera/orbit.h"

enum { FILM_S = 40, FILM_TICKS = FILM_S * TICK_HZ };
#define ASPECT (16.0f / 9)

// A bot's race from the start of the countdown, tick by tick.
typedef struct {
    Arena arena;
    Level *level;
    Match *match;
    WorldState *states;
} Film;

static int film_record(void **state) {
    Arena arena = {0};
    Film *film = ARENA_NEW(&arena, Film);
    film->states = ARENA_ARRAY(&arena, WorldState, FILM_TICKS + 2);
    film->arena = arena;
    film->level = level_from_seed(3, THEME_NIGHT);
    Setup setup = rig_setup(0, 1, SKILL_HARD, 3);
    film->match = match_create(film->level, &setup);
    for (int tick = 0; tick < FILM_TICKS + 2; tick++) {
        film->states[tick] = match_world(film->match)->state;
        match_step(film->match, NULL);
    }
    *state = film;
    return 0;
}

static int film_free(void **state) {
    Film *film = *state;
    match_free(film->match);
    level_free(film->level);
    arena_free(&film->arena);
    return 0;
}

// Where a point is in the picture, from -1 to 1 each way, with y upwards.
static vec2s on_screen(Camera camera, vec3s point) {
    vec3s local = axes_to_local(axes_of(orientation_facing(camera.forward, camera.up)),
                                glms_vec3_sub(point, camera.position));
    float half_height = fmaxf(local.x, 1e-3f) * tanf(camera.vertical_fov_rad / 2);
    return v2(-local.y / (half_height * ASPECT), local.z / half_height);
}

static float angle_between(vec3s a, vec3s b) {
    return atan2f(glms_vec3_norm(glms_vec3_cross(a, b)), glms_vec3_dot(a, b));
}

typedef struct {
    Camera each_second[FILM_S];
    float fastest_turn_radps, fastest_drift; // the second is of the car across the picture, per second
    vec2s furthest_out;                      // of the car from the picture's middle
} Playback;

// Each frame's length is off by up to `jitter` of itself.
static Playback play(const Film *film, CameraKind kind, float frame_hz, float jitter) {
    Playback playback = {0};
    const World *world = match_world(film->match);
    Random random = random_stream(1, "frames");
    CameraRig rig = {.kind = kind};
    Camera last = camera_follow(&rig, world, film->states, 0);
    vec2s last_place = on_screen(last, film->states->entities[0].body.position);
    double now_s = 0;
    for (int second = 1; second <= FILM_S;) {
        double dt_s = (1 + jitter * random_range(&random, -1, 1)) / (double)frame_hz;
        bool on_the_second = now_s + dt_s > second - 1e-3;
        dt_s = on_the_second ? second - now_s : dt_s;
        now_s += dt_s;
        int tick = (int)(now_s * TICK_HZ);
        WorldState shown;
        world_state_blend(&film->states[tick], &film->states[tick + 1], (float)(now_s * TICK_HZ - tick),
                          &shown);
        Camera camera = camera_follow(&rig, world, &shown, (float)dt_s);
        vec2s place = on_screen(camera, shown.entities[0].body.position);
        playback.fastest_turn_radps =
            fmaxf(playback.fastest_turn_radps, angle_between(camera.forward, last.forward) / (float)dt_s);
        playback.fastest_drift =
            fmaxf(playback.fastest_drift, glms_vec2_distance(place, last_place) / (float)dt_s);
        playback.furthest_out = glms_vec2_maxv(playback.furthest_out, v2(fabsf(place.x), fabsf(place.y)));
        last = camera;
        last_place = place;
        if (on_the_second) {
            playback.each_second[second++ - 1] = camera;
        }
    }
    return playback;
}

TEST(the_path_is_the_same_and_steady_at_any_frame_rate) {
    static const struct {
        float hz, jitter, slack_rad;
    } rates[] = {{30, 0, 0.01f},    {144, 0, 0.01f},    {240, 0, 0.01f},
                 {60, 0.8f, 0.01f}, {144, 0.7f, 0.01f}, {5, 0, 0.03f}};
    for (CameraKind kind = 0; kind <= CAMERA_TOP_DOWN; kind++) {
        Playback expected = play(*state, kind, 60, 0);
        for (int i = 0; i < COUNT_OF(rates); i++) {
            Playback got = play(*state, kind, rates[i].hz, rates[i].jitter);
            for (int second = 0; second < FILM_S; second++) {
                Camera a = expected.each_second[second];
                Camera b = got.each_second[second];
                assert_between(glms_vec3_distance(a.position, b.position), 0, 6 * rates[i].slack_rad);
                assert_between(angle_between(a.forward, b.forward), 0, rates[i].slack_rad);
                assert_near(a.vertical_fov_rad, b.vertical_fov_rad, 0.002);
            }
            // Shaking would show as a burst of speed in some frame.
            assert_between(got.fastest_turn_radps, 0, 1.1 * expected.fastest_turn_radps);
            // From the cockpit, the car's centre is not in the picture.
            if (kind != CAMERA_COCKPIT) {
                assert_between(got.fastest_drift, 0, 1.1 * expected.fastest_drift + 0.1);
            }
        }
    }
}

TEST(the_car_stays_well_inside_the_picture) {
    for (CameraKind kind = CAMERA_CHASE; kind <= CAMERA_TOP_DOWN; kind += CAMERA_TOP_DOWN) {
        Playback playback = play(*state, kind, 60, 0);
        assert_between(playback.furthest_out.x, 0, 0.3);
        assert_between(playback.furthest_out.y, 0, 0.65);
        assert_between(playback.fastest_drift, 0, 1);
    }
}

TEST(trackside_cameras_stand_still_zoom_to_the_car_and_cut_as_it_passes) {
    const Film *film = *state;
    CameraRig rig = {.kind = CAMERA_TRACKSIDE};
    Camera last = camera_follow(&rig, match_world(film->match), film->states, 0);
    int cuts = 0;
    for (int tick = 1; tick < FILM_TICKS; tick++) {
        const Body *body = &film->states[tick].entities[0].body;
        Camera camera = camera_follow(&rig, match_world(film->match), &film->states[tick], TICK_S);
        if (glms_vec3_distance(camera.position, last.position) > 0) {
            cuts++;
            assert_between(glms_vec3_dot(last.forward, body->velocity), 0, 99);
        }
        assert_between(glms_vec2_norm(on_screen(camera, body->position)), 0, 0.45);
        assert_between(on_screen(camera, v3_along(body->position, camera.up, 1)).y -
                           on_screen(camera, body->position).y,
                       0.17, 1.2);
        last = camera;
    }
    assert_between(cuts, 7, 16);
}

static bool is_hidden(const Level *level, vec3s eye, vec3s target) {
    for (int step = 1; step < 40; step++) {
        vec3s at = glms_vec3_lerp(eye, target, step / 40.0f);
        if (at.z < terrain_height(&level->terrain, v3_xy(at))) {
            return true;
        }
    }
    return false;
}

TEST(trackside_cameras_see_the_road_over_the_land) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Level *level = level_from_seed(seed, THEME_NIGHT);
        CameraPost post = {0};
        int hidden = 0;
        for (int cell = 0; cell < level->road.count; cell++) {
            Entity car = {.body.position = v3_along(level->road.samples[cell].centre, v3(0, 0, 1), 0.5f),
                          .car.nav_cell = cell};
            hidden += is_hidden(level, camera_trackside(&post, level, &car).position, car.body.position);
        }
        assert_between(hidden, 0, 0.01 * level->road.count);
        level_free(level);
    }
}

TEST(the_fly_over_comes_down_smoothly_over_the_gantry_into_the_chase_camera) {
    const Film *film = *state;
    const World *world = match_world(film->match);
    CameraRig rig = {0};
    Camera last = {0};
    unsigned kinds = 0;
    for (int tick = COUNTDOWN_TICKS - TICK_HZ / 2; tick < FILM_TICKS; tick++) {
        const WorldState *shown = &film->states[tick];
        float race_s = shown->tick * TICK_S;
        director_choose_shot(&rig, world, race_s);
        kinds |= 1U << rig.kind;
        Camera own = camera_follow(&rig, world, shown, TICK_S);
        Camera camera = director_fly_over(own, world, &shown->entities[rig.seat], race_s);
        NavPoint nav = nav_locate(film->level, camera.position);
        if (race_s > 8) {
            assert_memory_equal(&camera, &own, sizeof own);
        } else if (last.vertical_fov_rad > 0) {
            assert_between(glms_vec3_distance(camera.position, last.position), 0, 80 * TICK_S);
            assert_between(angle_between(camera.forward, last.forward), 0, 0.6 * TICK_S);
            bool at_gantry = fabsf(road_gap_m(&film->level->road, 0, nav.distance_m)) < 3;
            assert_between(nav.height_m, at_gantry ? 12 : 1, 50);
            assert_between(glms_vec2_norm(on_screen(camera, shown->entities[0].body.position)), 0, 0.9);
        }
        last = camera;
    }
    assert_int_equal(kinds, 1U << CAMERA_CHASE | 1U << CAMERA_TRACKSIDE | 1U << CAMERA_TOP_DOWN);
}

TEST(an_orbit_starts_where_the_camera_was_and_keeps_the_car_in_sight_above_the_ground) {
    const Film *film = *state;
    const WorldState *shown = &film->states[FILM_TICKS];
    const Entity *car = shown->entities;
    Camera chase = camera_follow(&(CameraRig){0}, match_world(film->match), shown, 0);
    Orbit orbit = orbit_start(chase, car);
    assert_near(glms_vec3_distance(orbit_camera(&orbit, film->level, car).position, chase.position), 0, 1e-3);
    Random random = random_stream(1, "orbit");
    for (int i = 0; i < 500; i++) {
        vec2s turn_rad = v2(1, random_range(&random, -1, 0.8f));
        orbit_move(&orbit, turn_rad, exp2f(random_range(&random, -2, 2)), 1);
        Camera camera = orbit_camera(&orbit, film->level, car);
        assert_between(camera.position.z - camera_ground_m(film->level, camera.position, car->car.nav_cell),
                       0.5, 99);
        assert_between(glms_vec3_distance(camera.position, car->body.position), 4, 60);
        assert_between(glms_vec2_norm(on_screen(camera, car->body.position)), 0, 0.2);
    }
}

static float car_width_share(World *world, Camera camera) {
    const CarSpec *spec = world_car_spec(world, 0);
    vec3s corner = v3(-spec->length_m / 2, -spec->width_m / 2, 0);
    return on_screen(camera, glms_vec3_add(rig_body(world)->position, corner)).x;
}

TEST(the_car_is_large_and_the_view_widens_with_speed) {
    for (int model = 0; model < CAR_MODEL_POD; model++) {
        World *world = rig_world(rig_plain(0), 1, model);
        rig_launch(world, 0, v2(0, 0), 0, 0);
        Camera still = camera_follow(&(CameraRig){0}, world, &world->state, 0);
        assert_between(car_width_share(world, still), 0.22, 0.28);
        rig_launch(world, 0, v2(0, 0), 0, 60);
        Camera fast = camera_follow(&(CameraRig){0}, world, &world->state, 0);
        assert_between(car_width_share(world, fast), 0.18, 0.25);
        assert_between(fast.vertical_fov_rad - still.vertical_fov_rad, 0.1, 0.3);
        rig_free(world);
    }
}

TEST(the_road_two_lengths_ahead_shows_over_the_roof) {
    for (int i = 0; i < 2 * CAR_MODEL_POD; i++) {
        World *world = rig_world(rig_plain(0), 1, i / 2);
        const CarSpec *spec = world_car_spec(world, 0);
        rig_launch(world, 0, v2(0, 0), 0, i % 2 * 60);
        Camera camera = camera_follow(&(CameraRig){0}, world, &world->state, 0);
        vec3s foot = v3_along(rig_body(world)->position, v3(0, 0, -1), spec->centre_height_m);
        float roof = on_screen(camera, v3_along(foot, v3(0, 0, 1), spec->height_m)).y;
        assert_between(on_screen(camera, v3_along(foot, v3(2, 0, 0), spec->length_m)).y, roof, 0.1);
        assert_between(on_screen(camera, v3_along(foot, v3(-0.5f, 0, 0), spec->length_m)).y, -0.95, roof);
        rig_free(world);
    }
}

// Moves the car by its velocity and spin alone, and checks that the camera never snaps.
static Camera coast(World *world, CameraRig *rig, float seconds) {
    Body *body = rig_body(world);
    Camera last = camera_follow(rig, world, &world->state, 0);
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        body->position = v3_along(body->position, body->velocity, TICK_S);
        versors turn = glms_quatv(glms_vec3_norm(body->spin) * TICK_S, body->spin);
        body->orientation = glms_quat_mul(turn, body->orientation);
        Camera camera = camera_follow(rig, world, &world->state, TICK_S);
        assert_between(angle_between(camera.forward, last.forward) / TICK_S, 0, 3.6);
        assert_between(camera.up.z, 0.8, 1);
        last = camera;
    }
    return last;
}

TEST(a_spin_or_a_roll_at_speed_does_not_take_the_camera_round) {
    const vec3s spins[] = {v3(0, 0, 6), v3(6, 0, 0), v3(0, 6, 0), v3(3, -4, 2)};
    World *world = rig_world(rig_plain(0), 1, 0);
    for (int i = 0; i < COUNT_OF(spins); i++) {
        CameraRig rig = {0};
        rig_launch(world, 0, v2(0, 0), 0, 25);
        rig_body(world)->spin = spins[i];
        for (int look = 0; look < 30; look++) {
            assert_between(coast(world, &rig, 0.1f).forward.x, 0.85, 1);
        }
    }
    rig_free(world);
}

TEST(reversing_and_lying_upside_down_leave_the_camera_where_it_was) {
    World *world = rig_world(rig_plain(0), 1, 0);
    CameraRig rig = {0};
    rig_launch(world, 0, v2(100, 0), 0, 0);
    coast(world, &rig, 0.1f);
    rig_car(world)->gear = -1;
    rig_body(world)->velocity = v3(-14, 0, 0);
    assert_between(coast(world, &rig, 3).forward.x, 0.95, 1);
    rig_body(world)->velocity = v3(0, 0, 0);
    rig_body(world)->orientation = glms_quatv(PI, v3(0, 1, 0));
    assert_between(coast(world, &rig, 3).forward.x, 0.95, 1);
    rig_free(world);
}

TEST(a_slide_shows_the_side_of_the_car) {
    World *world = rig_world(rig_plain(0), 1, 0);
    rig_launch(world, 0, v2(0, 0), 0.6f, 0);
    rig_body(world)->velocity = v3(25, 0, 0);
    Camera camera = coast(world, &(CameraRig){0}, 1);
    assert_between(atan2f(camera.forward.y, camera.forward.x), 0.05, 0.25);
    rig_free(world);
}

TEST(only_a_reset_cuts) {
    World *world = rig_world(rig_plain(0), 1, 0);
    CameraRig rig = {0};
    rig_launch(world, 0, v2(0, 0), 0, 0);
    coast(world, &rig, 0.1f);
    rig_body(world)->orientation = glms_quatv(PI, v3(0, 0, 1));
    assert_between(coast(world, &rig, 0.1f).forward.x, 0.9, 1);
    assert_between(coast(world, &rig, 2).forward.x, -1, -0.9);
    rig_body(world)->orientation = glms_quat_identity();
    rig_car(world)->resets++;
    assert_between(camera_follow(&rig, world, &world->state, TICK_S).forward.x, 0.95, 1);
    rig_free(world);
}

TEST(the_countdown_swings_in_and_ends_behind_the_car) {
    const Film *film = *state;
    Playback playback = play(film, CAMERA_CHASE, 60, 0);
    vec3s nose = axes_of(film->states->entities[0].body.orientation).forward;
    assert_between(angle_between(playback.each_second[0].forward, nose), 0.5, 1.2);
    assert_between(angle_between(playback.each_second[2].forward, nose), 0, 0.25);
}

// Cars dropped anywhere near the road, any way up, on slopes and in cuttings.
TEST(no_camera_goes_under_the_ground_or_the_road) {
    const Film *film = *state;
    const Level *level = film->level;
    WorldState shown = film->states[FILM_TICKS];
    Entity *car = &shown.entities[0];
    Random random = random_stream(1, "drops");
    for (int i = 0; i < 6000; i++) {
        RoadSample road = road_at(&level->road, random_range(&random, 0, level->road.length_m));
        vec3s at = v3_along(road.centre, road.axes.left, random_range(&random, -1, 1) * (i % 2 ? 6 : 60));
        at.z = fmaxf(terrain_height(&level->terrain, v3_xy(at)), i % 2 ? at.z : -INFINITY) + 0.45f;
        vec3s axis = v3(random_range(&random, -1, 1), 0, 0.5f);
        axis.y = random_range(&random, -1, 1);
        car->body = (Body){.position = at, .orientation = glms_quatv(random_range(&random, 0, TAU), axis)};
        car->body.velocity = v3_along(v3(0, 0, random_range(&random, -10, 20)), axis, 10);
        car->car.nav_cell = nav_locate(level, at).cell;
        CameraRig rig = {.kind = i % CAMERA_KIND_COUNT};
        vec3s eye = camera_follow(&rig, match_world(film->match), &shown, 0).position;
        assert_between(eye.z - terrain_height(&level->terrain, v3_xy(eye)), 0.29, 200);
        NavPoint nav = nav_follow(level, eye, car->car.nav_cell);
        if (nav.zone != ZONE_OFF_TRACK) {
            assert_between(nav.height_m, 0.25, 200);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_is_the_same_and_steady_at_any_frame_rate),
        cmocka_unit_test(trackside_cameras_stand_still_zoom_to_the_car_and_cut_as_it_passes),
        cmocka_unit_test(trackside_cameras_see_the_road_over_the_land),
        cmocka_unit_test(the_fly_over_comes_down_smoothly_over_the_gantry_into_the_chase_camera),
        cmocka_unit_test(an_orbit_starts_where_the_camera_was_and_keeps_the_car_in_sight_above_the_ground),
        cmocka_unit_test(the_car_stays_well_inside_the_picture),
        cmocka_unit_test(the_car_is_large_and_the_view_widens_with_speed),
        cmocka_unit_test(the_road_two_lengths_ahead_shows_over_the_roof),
        cmocka_unit_test(a_spin_or_a_roll_at_speed_does_not_take_the_camera_round),
        cmocka_unit_test(reversing_and_lying_upside_down_leave_the_camera_where_it_was),
        cmocka_unit_test(a_slide_shows_the_side_of_the_car),
        cmocka_unit_test(only_a_reset_cuts),
        cmocka_unit_test(the_countdown_swings_in_and_ends_behind_the_car),
        cmocka_unit_test(no_camera_goes_under_the_ground_or_the_road),
    };
    return cmocka_run_group_tests(tests, film_record, film_free);
}
