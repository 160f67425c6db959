// What the effects put into a scene.
#include "view/effects/effects.h"

#include "level/nav.h"
#include "render/scene_lists.h"
#include "support/session/rig.h"
#include "view/camera/aim.h"
#include "view/effects/skid_marks.h"

#define HIGH ((Quality){.preset = PRESET_HIGH})

typedef struct {
    Arena arena;
    Level *level;
    World *world;
    Effects *effects;
    Scene scene;
} Set;

static int set_open(void **state) {
    static Set set;
    scene_init(&set.scene, &set.arena);
    set.level = level_from_seed(3, THEME_NIGHT);
    set.world = rig_world(set.level, 1, 0);
    *state = &set;
    return 0;
}

static int set_close(void **state) {
    Set *set = *state;
    effects_free(set->effects);
    rig_free(set->world);
    arena_free(&set->arena);
    return 0;
}

static void follow(Set *set) {
    effects_follow(set->effects, set->world, &set->world->state, set->world->state.tick * TICK_S);
}

// Only the effects take notice of the theme; the land stays as it was built.
static Set *set_reset(void **state, Theme theme, Weather weather) {
    Set *set = *state;
    set->level->track.theme = theme;
    set->world->setup.weather = weather;
    set->world->state.tick = 0;
    rig_launch_on_road(set->world, 0, 20, 0, 20);
    effects_free(set->effects);
    set->effects = effects_create(set->world);
    return set;
}

// Carries the car along the road at 20 m/s, `beyond_m` outside its left edge or else down its middle.
static void carry(Set *set, float time_s, float beyond_m, float slip) {
    RoadSample road = road_at(&set->level->road, 20 + 20 * time_s);
    vec3s ground = v3_along(road.centre, road.axes.left, beyond_m > 0 ? road.half_width_m + beyond_m : 0);
    ground.z = beyond_m > ROAD_VERGE_M ? terrain_height(&set->level->terrain, v3_xy(ground)) : ground.z;
    Body *body = rig_body(set->world);
    body->position = v3_along(ground, road.axes.up, world_car_spec(set->world, 0)->centre_height_m);
    body->orientation = orientation_facing(road.axes.forward, road.axes.up);
    body->velocity = glms_vec3_scale(road.axes.forward, 20);
    rig_car(set->world)->nav_cell = nav_locate(set->level, ground).cell;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        rig_car(set->world)->wheels[wheel].slip = slip;
    }
    effects_follow(set->effects, set->world, &set->world->state, time_s);
}

static const SceneLists *look_at(Set *set, vec3s target, Quality quality) {
    scene_clear(&set->scene);
    vec3s back = road_at(&set->level->road, nav_locate(set->level, target).distance_m - 25).centre;
    set->scene.camera = camera_looking(v3(back.x, back.y, back.z + 3), target, 1);
    effects_draw(set->effects, &set->scene, quality, v3(0, 0, 0));
    return set->scene.lists;
}

static const SceneLists *drive(Set *set, float beyond_m, float slip, int frame_hz) {
    for (int frame = 0; frame <= frame_hz; frame++) {
        carry(set, (float)frame / frame_hz, beyond_m, slip);
    }
    return look_at(set, rig_body(set->world)->position, HIGH);
}

typedef struct {
    int count;
    float opacity;
    vec3s albedo, glow, position; // means
} Crowd;

static Crowd crowd_near(const SceneLists *lists, ParticleShape shape, vec3s centre, float reach_m) {
    Crowd crowd = {0};
    for (const Particle *one = lists->particles; one < lists->particles + lists->particle_count; one++) {
        if (one->shape == shape && glms_vec3_distance(one->position, centre) < reach_m) {
            float share = 1.0f / ++crowd.count;
            crowd.opacity += one->opacity;
            crowd.albedo = glms_vec3_lerp(crowd.albedo, one->albedo, share);
            crowd.glow = glms_vec3_lerp(crowd.glow, one->glow, share);
            crowd.position = glms_vec3_lerp(crowd.position, one->position, share);
        }
    }
    return crowd;
}

static Crowd wake(void **state, Theme theme, Weather weather, float beyond_m, float slip) {
    Set *set = set_reset(state, theme, weather);
    const SceneLists *lists = drive(set, beyond_m, slip, TICK_HZ);
    return crowd_near(lists, PARTICLE_SHAPE_PUFF, rig_body(set->world)->position, 6);
}

TEST(sliding_tyres_smoke_and_in_the_rain_all_tyres_throw_spray) {
    assert_int_equal(wake(state, THEME_CAMPUS, WEATHER_DRY, 0, 0).count, 0);
    float light = wake(state, THEME_CAMPUS, WEATHER_DRY, 0, 0.5f).opacity;
    assert_between(light, 1, 0.5 * wake(state, THEME_CAMPUS, WEATHER_DRY, 0, 1).opacity);
    assert_between(wake(state, THEME_CAMPUS, WEATHER_RAIN, 0, 0).count, 30, 300);
}

TEST(dust_follows_the_surface_the_theme_and_the_weather) {
    Crowd gravel = wake(state, THEME_ALPINE, WEATHER_DRY, 2, 0);
    Crowd grass = wake(state, THEME_ALPINE, WEATHER_DRY, 8, 0);
    Crowd sand = wake(state, THEME_DESERT, WEATHER_DRY, 8, 0);
    assert_between(gravel.opacity, 2 * grass.opacity, 999);
    assert_between(sand.opacity, gravel.opacity, 999);
    assert_between(sand.albedo.r / sand.albedo.b, 1.3 * gravel.albedo.r / gravel.albedo.b, 99);
    assert_between(wake(state, THEME_ALPINE, WEATHER_RAIN, 2, 0).opacity, 0, 0.6 * gravel.opacity);
}

static Skid last_skid(void **state, float beyond_m, float slip) {
    const SceneLists *lists = drive(set_reset(state, THEME_ALPINE, WEATHER_DRY), beyond_m, slip, TICK_HZ);
    return lists->skid_count > 0 ? lists->skids[0] : (Skid){0};
}

TEST(marks_are_darker_with_more_slip_and_differ_on_each_surface) {
    assert_near(last_skid(state, 0, 0).ends[1].strength, 0, 0);
    assert_between(last_skid(state, 0, 0.4f).ends[1].strength, 0.2, 0.6);
    const Skid skids[] = {last_skid(state, 0, 1), last_skid(state, 2, 1), last_skid(state, 8, 1)};
    for (int i = 0; i < COUNT_OF(skids); i++) {
        assert_near(skids[i].ends[1].strength, 1, 0.01);
        assert_between(glms_vec3_distance(skids[i].tint, skids[(i + 1) % COUNT_OF(skids)].tint), 0.1, 1);
    }
    assert_between(last_skid(state, 2, 0).ends[1].strength, 0.1, 0.5);
}

TEST(marks_lie_on_the_road_and_on_the_land) {
    for (int beyond_m = 0; beyond_m <= 8; beyond_m += 8) {
        Set *set = set_reset(state, THEME_ALPINE, WEATHER_DRY);
        const SceneLists *lists = drive(set, beyond_m, 1, TICK_HZ);
        assert_between(lists->skid_count, 30, 120);
        for (int i = 0; i < lists->skid_count; i++) {
            vec3s at = lists->skids[i].ends[1].centre;
            assert_between(beyond_m ? at.z - terrain_height(&set->level->terrain, v3_xy(at))
                                    : nav_locate(set->level, at).height_m,
                           0.005, 0.03);
        }
    }
}

TEST(a_reset_leaves_no_line_to_the_new_place) {
    Set *set = set_reset(state, THEME_ALPINE, WEATHER_DRY);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        rig_car(set->world)->resets += tick == TICK_HZ / 2;
        carry(set, tick * TICK_S, tick < TICK_HZ / 2 ? 8 : 0, 1);
    }
    const SceneLists *lists = look_at(set, rig_body(set->world)->position, HIGH);
    assert_between(lists->skid_count, 30, 120);
    for (int i = 0; i < lists->skid_count; i++) {
        assert_between(glms_vec3_distance(lists->skids[i].ends[0].centre, lists->skids[i].ends[1].centre), 0,
                       1.5);
    }
}

TEST(a_full_ring_keeps_the_newest_marks_and_fades_the_oldest) {
    Set *set = *state;
    SkidMarks *marks = ARENA_NEW(&set->arena, SkidMarks);
    const int laid = SKID_RING_SIZE + 1000;
    for (int i = 0; i < laid; i++) {
        Tread tread = {v3(i, 0, 0), v3(0, 0, 1), .slip = 1, .touching = true};
        skid_marks_roll(marks, 0, WHEEL_REAR_LEFT, &tread, &(Climate){0});
    }
    const struct {
        int x;
        float least, most;
    } places[] = {{500, 0, 0}, {1500, 0.1f, 0.5f}, {laid - 20, 0.99f, 1}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        scene_clear(&set->scene);
        set->scene.camera = camera_looking(v3(places[i].x, 0, 2), v3(laid + 9, 0, 0), 1);
        skid_marks_draw(marks, &set->scene, 1);
        float strongest = 0;
        for (int j = 0; j < set->scene.lists->skid_count; j++) {
            strongest = fmaxf(strongest, set->scene.lists->skids[j].ends[0].strength);
        }
        assert_between(strongest, places[i].least, places[i].most);
    }
}

TEST(every_frame_rate_gives_the_same_particles_and_marks) {
    SceneLists *expected = ARENA_NEW(&((Set *)*state)->arena, SceneLists);
    *expected = *drive(set_reset(state, THEME_DESERT, WEATHER_DRY), 2, 1, TICK_HZ);
    const int rates[] = {10, 30, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const SceneLists *got = drive(set_reset(state, THEME_DESERT, WEATHER_DRY), 2, 1, rates[i]);
        assert_int_equal(got->skid_count, expected->skid_count);
        assert_int_equal(got->particle_count, expected->particle_count);
        for (int j = 0; j < got->particle_count; j++) {
            assert_near(glms_vec3_distance(got->particles[j].position, expected->particles[j].position), 0,
                        0.02);
        }
    }
}

static Crowd sparks(void **state, int closing_cmps, int later_ticks) {
    Set *set = set_reset(state, THEME_ALPINE, WEATHER_DRY);
    follow(set);
    vec3s at = rig_body(set->world)->position;
    effects_hear(set->effects, set->world, &(Event){EVENT_IMPACT, .value = closing_cmps, .position = at});
    set->world->state.tick += later_ticks;
    follow(set);
    return crowd_near(look_at(set, at, HIGH), PARTICLE_SHAPE_GLINT, at, 30);
}

TEST(a_harder_hit_throws_more_sparks_which_cool_and_die) {
    Crowd hit = sparks(state, 600, 3);
    assert_between(sparks(state, 0, 3).count, 1, hit.count / 5.0);
    Crowd cooled = sparks(state, 600, 25);
    assert_between(cooled.glow.g / cooled.glow.r, 0, 0.5 * hit.glow.g / hit.glow.r);
    assert_int_equal(sparks(state, 600, 60).count, 0);
}

static Crowd air(void **state, Theme theme, Weather weather, ParticleShape shape, Quality quality) {
    Set *set = set_reset(state, theme, weather);
    vec3s at = road_at(&set->level->road, 40).centre;
    return crowd_near(look_at(set, at, quality), shape, at, 100);
}

TEST(each_theme_and_weather_has_its_own_air) {
    Crowd fireflies = air(state, THEME_NIGHT, WEATHER_DRY, PARTICLE_SHAPE_GLINT, HIGH);
    assert_between(fireflies.count, 30, 400);
    assert_between(fireflies.glow.g, fireflies.glow.r, 99);
    assert_int_equal(air(state, THEME_CAMPUS, WEATHER_DRY, PARTICLE_SHAPE_GLINT, HIGH).count, 0);
    assert_between(air(state, THEME_CAMPUS, WEATHER_DRY, PARTICLE_SHAPE_FLAKE, HIGH).count, 20, 400);
    assert_int_equal(air(state, THEME_ALPINE, WEATHER_DRY, PARTICLE_SHAPE_FLAKE, HIGH).count, 0);
    assert_between(air(state, THEME_ALPINE, WEATHER_FOG, PARTICLE_SHAPE_PUFF, HIGH).opacity,
                   2 * air(state, THEME_ALPINE, WEATHER_DRY, PARTICLE_SHAPE_PUFF, HIGH).opacity + 0.1, 99);

    int drops = air(state, THEME_CAMPUS, WEATHER_RAIN, PARTICLE_SHAPE_GLINT, HIGH).count;
    assert_between(drops, 500, 2000);
    assert_between(air(state, THEME_CAMPUS, WEATHER_RAIN, PARTICLE_SHAPE_GLINT, (Quality){0}).count, 100,
                   drops / 2.0);
    Quality without = {PRESET_HIGH, 1U << EFFECT_PARTICLES};
    assert_int_equal(air(state, THEME_CAMPUS, WEATHER_RAIN, PARTICLE_SHAPE_GLINT, without).count, 0);
}

TEST(an_arch_burns_from_the_first_frame_with_smoke_above_its_flames) {
    Set *set = set_reset(state, THEME_NIGHT, WEATHER_DRY);
    vec3s crown = v3_along(set->level->gates[1].centre, v3(0, 0, 1), 10);
    const SceneLists *lists = look_at(set, crown, HIGH);
    Crowd flames = crowd_near(lists, PARTICLE_SHAPE_FLAME, crown, 10);
    assert_between(flames.count, 40, 300);
    assert_between(flames.glow.r, 2 * flames.glow.g, 99);
    assert_between(crowd_near(lists, PARTICLE_SHAPE_PUFF, crown, 10).position.z - flames.position.z, 1, 10);
    set = set_reset(state, THEME_CAMPUS, WEATHER_DRY);
    assert_int_equal(crowd_near(look_at(set, crown, HIGH), PARTICLE_SHAPE_FLAME, crown, 30).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sliding_tyres_smoke_and_in_the_rain_all_tyres_throw_spray),
        cmocka_unit_test(dust_follows_the_surface_the_theme_and_the_weather),
        cmocka_unit_test(marks_are_darker_with_more_slip_and_differ_on_each_surface),
        cmocka_unit_test(marks_lie_on_the_road_and_on_the_land),
        cmocka_unit_test(a_reset_leaves_no_line_to_the_new_place),
        cmocka_unit_test(a_full_ring_keeps_the_newest_marks_and_fades_the_oldest),
        cmocka_unit_test(every_frame_rate_gives_the_same_particles_and_marks),
        cmocka_unit_test(a_harder_hit_throws_more_sparks_which_cool_and_die),
        cmocka_unit_test(each_theme_and_weather_has_its_own_air),
        cmocka_unit_test(an_arch_burns_from_the_first_frame_with_smoke_above_its_flames),
    };
    return cmocka_run_group_tests(tests, set_open, set_close);
}
