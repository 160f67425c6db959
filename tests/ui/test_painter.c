#include "ui/painter.h"

#include "core/random.h"
#include "support/easel.h"

static const Viewport corner = {0, 0, 200, 200};

TEST(shapes_cover_their_area) {
    painter_disc(easel_begin(state), v2(100.3f, 100.6f), 60, WHITE);
    assert_near(easel_ink(easel_end(state), corner), PI * 60 * 60, 40);
    painter_panel(easel_begin(state), (Rect){10, 10, 150, 80}, 20, WHITE);
    assert_near(easel_ink(easel_end(state), corner), 150 * 80 - (4 - PI) * 20 * 20, 20);
    painter_arc(easel_begin(state), v2(100, 100), 70, 0, PI, 6, WHITE);
    assert_near(easel_ink(easel_end(state), corner), PI * 70 * 6, 15);
}

TEST(a_thin_line_is_even_at_any_angle) {
    for (int step = 0; step < 8; step++) {
        float angle = step * 0.21f;
        const vec2s ends[] = {v2(20, 20), v2(20 + 150 * cosf(angle), 20 + 150 * sinf(angle))};
        painter_line(easel_begin(state), ends, 2, false, 1.5f, WHITE);
        assert_near(easel_ink(easel_end(state), corner), 150 * 1.5f, 8);
    }
}

TEST(glass_is_never_painted_twice) {
    Random random = random_stream(1, "panels");
    Painter *painter = easel_begin(state);
    for (int row = 0; row < 12; row++) {
        float width = random_range(&random, 4, 180);
        float height = random_range(&random, 3, 14);
        painter_panel(painter, (Rect){5, 3 + row * 16, width, height}, height / (1 + row % 3),
                      colour_faded(WHITE, 0.4f));
    }
    const Canvas *canvas = easel_end(state);
    int brightest = 0;
    for (int i = 0; i < corner.width * corner.height; i++) {
        brightest = max_int(brightest, canvas_pixel(canvas, i % corner.width, i / corner.width).g);
    }
    assert_near(brightest, 102, 1);
}

TEST(more_than_one_batch_is_all_drawn) {
    Painter *painter = easel_begin(state);
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            painter_gradient(painter, (Rect){2 * x, 2 * y, 1, 1}, (Colour[]){WHITE, WHITE, WHITE, WHITE});
        }
    }
    assert_near(easel_ink(easel_end(state), corner), 10000, 1);
}

TEST(every_window_has_room_for_the_layout) {
    const int sizes[][2] = {{3840, 2160}, {5120, 1440}, {1024, 768}, {720, 1280}, {1280, 720}};
    Painter *painter = ((Easel *)*state)->painter;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        painter_resize(painter, sizes[i][0], sizes[i][1]);
        assert_near(fminf(painter->size.x / 1280, painter->size.y / 720), 1, 1e-5);
        assert_near(rect_centre(painter_area(painter, 1600, 20)).x * painter->px_per_unit, sizes[i][0] / 2.0,
                    0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_area),
        cmocka_unit_test(a_thin_line_is_even_at_any_angle),
        cmocka_unit_test(glass_is_never_painted_twice),
        cmocka_unit_test(more_than_one_batch_is_all_drawn),
        cmocka_unit_test(every_window_has_room_for_the_layout),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
