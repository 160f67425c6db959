#include "view/sound/hearing.h"

#include "support/session/rig.h"

static Camera camera_at(vec3s position) {
    return (Camera){.position = position, .forward = v3(1, 0, 0), .up = v3(0, 0, 1)};
}

TEST(every_model_has_a_voice) {
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        EngineSpec spec;
        engine_spec_load(&spec, car_model_names[model]);
        assert_true(spec.level > 0);
    }
}

TEST(a_camera_that_keeps_up_rides_with_the_car_and_one_that_does_not_stands_still) {
    World *world = rig_world(rig_plain(0), 2, 0);
    rig_launch(world, 0, v2(0, 0), 0, 30);
    Hearing hearing = {0};
    Soundscape scape;
    Camera camera = camera_at(v3(0, 0, 60));
    hearing_follow(&hearing, camera, TICK_S);
    hearing_describe(&hearing, world, &world->state, camera, 0, &scape);
    assert_near(glms_vec3_norm(scape.listener.velocity), 0, 1e-6);
    assert_near(scape.listener.position.z, 60, 1e-3);
    assert_near(scape.listener.right.y, -1, 1e-6);
    assert_true(scape.cars[1].present && !scape.cars[2].present);

    camera.position.x += 27 * TICK_S;
    hearing_follow(&hearing, camera, TICK_S);
    hearing_describe(&hearing, world, &world->state, camera, 0, &scape);
    assert_near(scape.listener.velocity.x, 30, 0.01);
    assert_between(scape.listener.position.z, 5, 8);
    rig_free(world);
}

static FrictionControls friction_heard(const World *world) {
    Soundscape scape;
    hearing_describe(&(Hearing){0}, world, &world->state, camera_at(v3(0, 0, 0)), 0, &scape);
    return scape.cars[0].friction;
}

TEST(tyres_squeal_in_a_slide_on_tarmac_and_throw_stones_on_gravel) {
    World *world = rig_world(rig_plain(0), 1, 0);
    rig_launch(world, 0, v2(0, 0), 0, 30);
    rig_hold(world, rig_command(0, 0.5f, 0), 0.5f);
    assert_near(friction_heard(world).paved, 1, 1e-6);
    assert_near(friction_heard(world).squeal, 0, 1e-6);

    Command flick = rig_command(1, 0, 0);
    flick.buttons |= BUTTON_HANDBRAKE;
    rig_hold(world, flick, 0.6f);
    assert_between(friction_heard(world).squeal, 0.6, 1);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        rig_car(world)->wheels[wheel].surface = SURFACE_GRAVEL;
    }
    assert_near(friction_heard(world).squeal, 0, 1e-6);
    assert_between(friction_heard(world).spray, 0.6, 1);
    rig_free(world);
}

TEST(a_crash_between_two_cars_is_heard_once_and_then_scrapes) {
    World *world = rig_world(rig_plain(0), 2, 0);
    Hearing hearing = {0};
    for (int tick = 0; tick < 30; tick++) {
        for (int seat = 0; seat < 2; seat++) {
            Event event = {
                .type = EVENT_IMPACT, .seat = seat, .other = 1 - seat, .value = 900 / (1 + 3 * tick)};
            hearing_hear(&hearing, world, 0, &event);
        }
        hearing_follow(&hearing, (Camera){0}, TICK_S);
    }
    assert_int_equal(hearing.shot_count, 1);
    assert_int_equal(hearing.shots[0].cue, CUE_CRASH);
    assert_near(hearing.contacts[1].scrape, 1, 1e-6);
    hearing_follow(&hearing, (Camera){0}, 0.5f);
    assert_near(hearing.contacts[1].scrape, 0, 1e-6);
    rig_free(world);
}

TEST(signals_are_for_the_watched_driver_only) {
    World *world = rig_world(rig_plain(0), 2, 0);
    world->setup.laps = 3;
    const Event events[] = {
        {.type = EVENT_COUNTDOWN, .seat = -1, .value = 1},
        {.type = EVENT_COUNTDOWN, .seat = -1},
        {.type = EVENT_CHECKPOINT, .seat = 1, .value = 1},
        {.type = EVENT_CHECKPOINT, .value = 1},
        {.type = EVENT_CHECKPOINT},
        {.type = EVENT_LAP, .value = 1},
        {.type = EVENT_LAP, .value = 2},
        {.type = EVENT_LAP, .value = 3},
        {.type = EVENT_FINISH, .value = 1},
    };
    const Cue expected[] = {CUE_COUNTDOWN, CUE_GO, CUE_CHECKPOINT, CUE_LAP, CUE_LAST_LAP, CUE_VICTORY};
    Hearing hearing = {0};
    for (int i = 0; i < COUNT_OF(events); i++) {
        hearing_hear(&hearing, world, 0, &events[i]);
    }
    assert_int_equal(hearing.shot_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(hearing.shots[i].cue, expected[i]);
    }
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_has_a_voice),
        cmocka_unit_test(a_camera_that_keeps_up_rides_with_the_car_and_one_that_does_not_stands_still),
        cmocka_unit_test(tyres_squeal_in_a_slide_on_tarmac_and_throw_stones_on_gravel),
        cmocka_unit_test(a_crash_between_two_cars_is_heard_once_and_then_scrapes),
        cmocka_unit_test(signals_are_for_the_watched_driver_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
