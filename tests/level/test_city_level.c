#include "level/city/city_level.h"
#include "level/track_file.h"
#include "level/valid_city.h"

static Track track;

static Level *circuit_of(uint32_t seed) {
    city_generate_circuit(&track, seed, theme_of_seed(seed));
    return level_build(&track);
}

TEST(a_seed_keeps_its_city) {
    static const uint64_t hashes[] = {0x69e26b4553d8e4e7, 0xe6b16802b2e8e2f1, 0x5467aead4c00c9e4};
    for (int seed = 0; seed < COUNT_OF(hashes); seed++) {
        Level *level = circuit_of((uint32_t)seed);
        assert_int_equal(level->hash, hashes[seed]);
        level_free(level);
    }
}

TEST(a_circuit_is_walled_all_round_with_nothing_solid_on_it) {
    for (uint32_t i = 0; i < 6; i++) {
        Level *level = circuit_of(i * 2654435761U);
        check_street_circuit(level);
        level_free(level);
    }
}

TEST(a_reset_is_upright_in_the_right_hand_lane) {
    Level *level = circuit_of(3);
    const City *city = level->city;
    for (int i = 0; i < city->address_count; i++) {
        vec2s heading = v2_heading(i);
        Pose pose = city_reset_pose(city, v3_xy(city->addresses[i].position), heading);
        Axes axes = axes_of(pose.orientation);
        StreetPlace place = routes_locate(city, v3_xy(pose.position));
        assert_between(axes.up.z, 0.97, 1.001);
        assert_between(glms_vec2_dot(v3_xy(axes.forward), heading), -0.001, 1.001);
        assert_between(place.offset_m *
                           glms_vec2_dot(v3_xy(axes.forward), city->streets[place.street].direction),
                       -3, -2);
    }
    assert_between(terrain_height(&level->terrain, glms_vec2_scale(city->seaward, 1500)), -20, -1);
    level_free(level);
}

TEST(a_city_comes_back_whole_from_its_file) {
    static const char text[] = "{\"version\": 2, \"setting\": \"city-circuit\", \"terrain_seed\": 1}";
    Error error;
    assert_true(track_parse("city.json", text, sizeof text - 1, &track, &error));
    TextBuffer saved = {0};
    track_print(&track, &saved);
    assert_true(track_parse("city.json", saved.text, saved.size, &track, &error));
    text_buffer_free(&saved);
    Level *read = level_build(&track), *made = circuit_of(1);
    assert_int_equal(read->hash, made->hash);
    level_free(read);
    level_free(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_keeps_its_city),
        cmocka_unit_test(a_circuit_is_walled_all_round_with_nothing_solid_on_it),
        cmocka_unit_test(a_reset_is_upright_in_the_right_hand_lane),
        cmocka_unit_test(a_city_comes_back_whole_from_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
