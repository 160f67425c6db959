#include "level/nav.h"
#include "support/check.h"
#include "view/place/lanterns.h"

typedef struct {
    Level *level;
    Shelf shelf;
    Lanterns lanterns;
} Street;

static Street street_of(uint32_t seed) {
    ThemeArt art = theme_art_load(THEME_NIGHT);
    Street street = {.level = level_from_seed(seed, THEME_NIGHT)};
    street.lanterns = lanterns_create(street.level, &art, &street.shelf);
    return street;
}

static void street_free(Street *street) {
    shelf_free(&street->shelf);
    level_free(street->level);
}

static float hue_deg(Colour colour) {
    return glm_deg(atan2f(sqrtf(3) * (colour.g - colour.b), 2 * colour.r - colour.g - colour.b));
}

TEST(two_hundred_or_more_line_both_sides_clear_of_the_cars) {
    for (int seed = 0; seed < 8; seed++) {
        Street street = street_of(seed);
        assert_true(street.lanterns.count >= 200);
        int on_left = 0;
        for (int i = 0; i < street.lanterns.count; i++) {
            const Lantern *lantern = &street.lanterns.items[i];
            NavPoint flame = nav_locate(street.level, lantern->flame);
            assert_int_equal(nav_locate(street.level, lantern->pose.position).zone, ZONE_OFF_TRACK);
            assert_between(flame.height_m, 3, 6);
            on_left += flame.offset_m > 0;
        }
        assert_int_equal(2 * on_left, street.lanterns.count);
        street_free(&street);
    }
}

TEST(they_count_down_red_orange_yellow_green) {
    static const float hues_deg[] = {0, 28, 54, 130};
    Street street = street_of(1);
    for (int i = 0; i < street.lanterns.count; i++) {
        float distance_m = street.lanterns.items[i].distance_m;
        assert_between(lanterns_flame(&street.lanterns, distance_m, -3.2f).brightness, 0.1, 0.5);
        for (int beat = 0; beat < COUNT_OF(hues_deg); beat++) {
            Flame first = lanterns_flame(&street.lanterns, distance_m, beat - 3.0f);
            Flame last = lanterns_flame(&street.lanterns, distance_m, beat - 2.001f);
            assert_near(hue_deg(first.colour), hues_deg[beat], 8);
            assert_near(hue_deg(last.colour), hues_deg[beat], 8);
            assert_true(first.brightness > 1.5f * last.brightness);
        }
    }
    street_free(&street);
}

// How unlike the lap's colours are to those `shift_m` further on and `later_s` later.
static float difference(const Lanterns *lanterns, float race_s, float shift_m, float later_s) {
    float sum = 0;
    for (int i = 0; i < lanterns->count; i++) {
        Colour a = lanterns_flame(lanterns, lanterns->items[i].distance_m, race_s).colour;
        Colour b = lanterns_flame(lanterns, lanterns->items[i].distance_m + shift_m, race_s + later_s).colour;
        sum += glms_vec3_distance(v3(a.r, a.g, a.b), v3(b.r, b.g, b.b));
    }
    return sum / lanterns->count;
}

TEST(then_waves_run_in_the_race_direction_and_join_at_the_line) {
    Street street = street_of(2);
    for (int second = 4; second < 600; second += 37) {
        int best_m = 0;
        for (int shift_m = -80; shift_m <= 80; shift_m++) {
            if (difference(&street.lanterns, second, shift_m, 0.5f) <
                difference(&street.lanterns, second, best_m, 0.5f)) {
                best_m = shift_m;
            }
        }
        assert_between(best_m, 40, 60);
        assert_between(difference(&street.lanterns, second, 0, 0.5f), 20, 255);
        assert_between(difference(&street.lanterns, second, street.level->road.length_m, 0), 0, 1);
    }
    street_free(&street);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_or_more_line_both_sides_clear_of_the_cars),
        cmocka_unit_test(they_count_down_red_orange_yellow_green),
        cmocka_unit_test(then_waves_run_in_the_race_direction_and_join_at_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
