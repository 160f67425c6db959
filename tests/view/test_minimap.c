#include "view/hud/minimap.h"

#include "support/check.h"

TEST(every_track_fills_its_rectangle_with_north_up) {
    const Rect rect = {100, 50, 200, 160};
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    for (uint32_t seed = 0; seed < 6; seed++) {
        Road road;
        Minimap map;
        track_generate(track, seed, THEME_NIGHT);
        road_build(&road, track, &arena);
        minimap_build(&map, &road);

        vec2s middle = minimap_place(&map, rect, map.centre_m);
        vec2s corner =
            minimap_place(&map, rect, glms_vec2_add(map.centre_m, glms_vec2_scale(map.size_m, 0.5f)));
        assert_near(fmaxf((corner.x - middle.x) / 100, (middle.y - corner.y) / 80), 1, 1e-3);
        assert_near((corner.x - middle.x) / (middle.y - corner.y), map.size_m.x / map.size_m.y, 1e-3);
        assert_near(minimap_place(&map, rect, v2(1e5f, 0)).x, rect_right(rect), 0);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_track_fills_its_rectangle_with_north_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
