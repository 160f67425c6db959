#include "app/panes.h"

#include "support/check.h"

static void cells_cover_any_window_once(void **state) {
    (void)state;
    for (int width = 65; width < 5200; width += 733) {
        for (int height = 64; height < 2200; height += 311) {
            for (int players = 1; players <= MAX_PANES; players++) {
                PaneGrid grid = pane_grid((Viewport){0, 0, width, height}, players);
                assert_int_equal(grid.count, players == 3 ? 4 : players);
                int x = 0, y = 0;
                for (const Viewport *cell = grid.cells; cell < grid.cells + grid.count; cell++) {
                    assert_int_equal(cell->x, x);
                    assert_int_equal(cell->y, y);
                    x = (x + cell->width) % width;
                    y += x == 0 ? cell->height : 0;
                }
                assert_int_equal(x, 0);
                assert_int_equal(y, height);
            }
        }
    }
}

static void two_sit_side_by_side_only_on_an_ultrawide_screen(void **state) {
    (void)state;
    assert_int_equal(pane_grid((Viewport){0, 0, 1920, 1080}, 2).columns, 1);
    assert_int_equal(pane_grid((Viewport){0, 0, 3440, 1440}, 2).columns, 2);
    assert_int_equal(pane_grid((Viewport){0, 0, 1920, 1080}, 4).columns, 2);
    assert_int_equal(pane_grid((Viewport){0, 0, 1080, 1920}, 4).columns, 1);
}

static void the_field_of_view_suits_the_cell(void **state) {
    (void)state;
    Camera camera = {.vertical_fov_rad = 1};
    assert_near(pane_camera(camera, (Viewport){0, 0, 960, 540}).vertical_fov_rad, 1, 1e-5);
    assert_between(pane_camera(camera, (Viewport){0, 0, 1920, 540}).vertical_fov_rad, 0.7, 0.9);
    assert_between(pane_camera(camera, (Viewport){0, 0, 1720, 1440}).vertical_fov_rad, 1.05, 1.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_cover_any_window_once),
        cmocka_unit_test(two_sit_side_by_side_only_on_an_ultrawide_screen),
        cmocka_unit_test(the_field_of_view_suits_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
