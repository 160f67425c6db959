#include "view/hud/hud.h"

#include "level/city/city_level.h"
#include "modes/modes.h"
#include "support/easel.h"
#include "support/session/rig.h"

static const Viewport ahead = {240, 0, 800, 720};

static const Canvas *picture(void **state, const Hud *hud, const World *world, float race_s) {
    hud_draw(hud, easel_begin(state), world, &world->state, race_s, "R");
    return easel_end(state);
}

TEST(the_road_ahead_is_clear_unless_something_is_wrong) {
    World *world = rig_world(level_from_seed(1, THEME_NIGHT), MAX_SEATS, 0);
    Hud hud;
    hud_start(&hud, world, 0);
    assert_between(easel_ink(picture(state, &hud, world, -1.5f), ahead), 1000, 20000);
    const Canvas *canvas = picture(state, &hud, world, 2);
    assert_near(easel_ink(canvas, ahead), 0, 0);
    assert_between(easel_ink(canvas, (Viewport){0, 0, 1280, 720}), 5000, 50000);

    RoadSample sample = road_at(&world->level->road, 60);
    rig_launch_on_road(world, 0, 60, 0, 0);
    rig_body(world)->orientation = orientation_facing(glms_vec3_negate(sample.axes.forward), sample.axes.up);
    for (int tick = 0; tick < 5 * TICK_HZ && hud.warning_s < 0.3f; tick++) {
        rig_hold(world, rig_command(0, 1, 0), TICK_S);
        hud_advance(&hud, world, TICK_S);
    }
    assert_between(easel_ink(picture(state, &hud, world, 6), ahead), 1000, 20000);
    rig_free(world);
}

TEST(every_modes_hud_keeps_to_its_pane) {
    const Viewport panes[] = {{640, 0, 640, 720}, {0, 0, 1280, 360}, {640, 360, 640, 360}};
    Level *country = level_from_seed(4, THEME_CAMPUS);
    Track track;
    city_generate(&track, 4, THEME_CAMPUS);
    Level *city = level_build(&track);
    for (int i = 0; i < MODE_COUNT; i++) {
        if (modes[i]->needs_court) {
            continue;
        }
        Setup setup = rig_setup(6, 0, SKILL_EASY, 3);
        setup.mode = modes[i];
        World *world = world_create(modes[i]->roams ? city : country, &setup);
        Hud hud;
        hud_start(&hud, world, 0);
        hud.medals = (Medals){{0, 90000, 80000, 70000}};
        for (const Viewport *pane = panes; pane < panes + COUNT_OF(panes); pane++) {
            hud.look =
                (HudLook){.pane = {pane->x, pane->y, pane->width, pane->height}, .restart_key = "Backspace"};
            const Canvas *canvas = picture(state, &hud, world, -1.5f);
            assert_between(easel_ink(canvas, *pane), 2000, 50000);
            assert_near(easel_ink(canvas, (Viewport){0, 0, 1280, 720}), easel_ink(canvas, *pane), 20);
        }
        world_free(world);
    }
    level_free(country);
    level_free(city);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_road_ahead_is_clear_unless_something_is_wrong),
                                       cmocka_unit_test(every_modes_hud_keeps_to_its_pane)};
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
