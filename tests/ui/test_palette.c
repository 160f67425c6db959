#include "ui/style.h"

#include "support/check.h"

// Machado, Oliveira and Fernandes (2009): no long, no medium and no short cones, in linear light.
static const float dichromats[3][3][3] = {
    {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}},
    {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},
    {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}},
};

static vec3s seen_by(int eye, Colour colour) {
    vec3s light =
        v3(powf(colour.r / 255.0f, 2.2f), powf(colour.g / 255.0f, 2.2f), powf(colour.b / 255.0f, 2.2f));
    vec3s seen;
    for (int i = 0; i < 3; i++) {
        const float *row = dichromats[eye][i];
        seen.raw[i] = 255 * powf(clamp(glms_vec3_dot(v3(row[0], row[1], row[2]), light), 0, 1), 1 / 2.2f);
    }
    return seen;
}

// For the worst pair and the worst eye, in steps of a byte.
static float least_difference(const Colour *colours, int count) {
    float least = INFINITY;
    for (int eye = 0; eye < COUNT_OF(dichromats); eye++) {
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                least = fminf(least, glms_vec3_distance(seen_by(eye, colours[a]), seen_by(eye, colours[b])));
            }
        }
    }
    return least;
}

TEST(the_safe_colours_of_a_group_differ_for_every_kind_of_colour_blindness) {
    Colour colours[TONE_COUNT];
    for (PaletteTone tone = 0; tone < TONE_COUNT; tone++) {
        colours[tone] = palette_colour((Taste){.colour_safe = true}, tone);
    }
    assert_in_range(least_difference(&colours[TONE_GAIN], 3), 75, 442);
    assert_in_range(least_difference(&colours[TONE_BRONZE], 3), 75, 442);
    assert_in_range(least_difference(&colours[TONE_SIGNAL], PALETTE_SIGNALS), 75, 442);
}

TEST(measures_follow_the_taste) {
    Taste metric = {0}, imperial = {.imperial = true};
    assert_string_equal(phrase_speed(metric, 50).text, "180 km/h");
    assert_string_equal(phrase_speed(imperial, 50).text, "112 mph");
    assert_string_equal(phrase_distance(metric, 3218.7f, 2).text, "3.22 km");
    assert_string_equal(phrase_distance(imperial, 3218.7f, 2).text, "2.00 mi");
    assert_string_equal(phrase_height(imperial, 100).text, "328 ft");
    assert_string_equal(phrase_way(imperial, 150).text, "160 yd");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_safe_colours_of_a_group_differ_for_every_kind_of_colour_blindness),
        cmocka_unit_test(measures_follow_the_taste),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
