#include "level/road.h"
#include "level/track_file.h"
#include "os/file.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static Track track;

static uint64_t fingerprint_of(const char *name, const char *text) {
    Error error;
    if (!track_parse(name, text, strlen(text), &track, &error)) {
        fail_msg("%s\n%s", error.message, text);
    }
    return track_fingerprint(&track);
}

static void assert_refused(const char *name, const char *text, const char *cause) {
    Error error;
    assert_false(track_parse(name, text, strlen(text), &track, &error));
    if (!strstr(error.message, name) || !strstr(error.message, cause)) {
        fail_msg("\"%s\" does not name the file and \"%s\"", error.message, cause);
    }
}

TEST(the_samples_import) {
    Error error;
    assert_true(track_load(FIXTURES "/centre-line.csv", &track, &error));
    assert_string_equal(track.name, "centre-line");
    assert_near(road_length_m(&track), 763, 3);
    assert_near(track.points[0].position.x, 169.75, 0.1);
    assert_near(track.points[0].position.z, 3, 0.05);
    assert_near(track.points[0].width_m, 12, 0.01);
    // At 60 degrees north, a degree is 55,800 m eastwards and 111,412 m northwards.
    assert_true(track_load(FIXTURES "/circuit.geojson", &track, &error));
    assert_string_equal(track.name, "Łąka Ring");
    vec3s corner = {0};
    for (int i = 0; i < track.point_count; i++) {
        corner = glms_vec3_maxv(corner, track.points[i].position);
    }
    assert_near(corner.x, 279.0, 0.7);
    assert_near(corner.y, 557.06, 0.7);
}

TEST(a_table_is_the_same_however_it_was_saved) {
    static const char *const tables[] = {
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,5,7\n1234.5,0,5,7\n1234.5,300.125,5,7\n-0.5,300,5,7\n",
        "0,0,5,7\r1234.5,0,5,7\r1234.5,300.125,5,7\r-0.5,300,5,7\r0,0,5,7",
        "\uFEFFX_M;Y_M;W_TR_RIGHT_M;W_TR_LEFT_M\r\n0;0;5;7\r\n1234,5;0;5;7\r\n1234,5;300,125;5;7\r\n-0,5;300;5;7\r\n",
        "Lap 3, 2024, x and y\n\nx\ty\tright\tleft\nm\tm\tm\tm\n0\t0\t5\t7\n\t\t\t\n1234.5\t0\t5\t7\n1234.5\t300.125\t5\t7\n-.5\t300\t5\t7",
        "sep=;\nA title;;;;\n0;0;5;7;\n1.234,5;0;5;7;\n;;;;\n1 234,5;300,125;5;7;\n\u22120,5;3E2;5;7;\n",
        "\"Left (m)\",\"Note\",\"Y\",\"X\",\"Right (m)\"\n7,\"a, b\",0,0,5\n7,,0,\"1,234.5\",5\n7,,300.125,1234.5,5\n7,,300,-0.5,5",
        "x,y,right,left\n0,0,5,7\n\"1234,5\",0,5,7\n\"1234,5\",\"300,125\",5,7\n# pits\n\"-0,5\",300,5,7\n",
        "x,y,z,right,left\n0,0,,5,7\n1234.5,0,,5,7\n1234.5,300.125,,5,7\n-0.5,300,,5,7\n",
        "  0 0   5 7\n1234.5 0 5 7\n1234.5 0 5 7\n1234.5  300.125 5 7\n-0.5 +300 5 7\n",
    };
    uint64_t clean = fingerprint_of("a.csv", tables[0]);
    assert_near(road_length_m(&track), 3069, 15);
    for (int i = 1; i < COUNT_OF(tables); i++) {
        assert_int_equal(fingerprint_of("a.CSV", tables[i]), clean);
    }
}

TEST(a_third_column_is_a_width_if_it_can_be) {
    uint64_t widths = fingerprint_of("a.csv", "x,y,width\n0,0,9\n300,0,9\n300,300,9\n0,300,9");
    assert_near(track.points[0].width_m, 9, 0);
    assert_int_equal(fingerprint_of("a.csv", "0,0,9\n300,0,9\n300,300,9\n0,300,9"), widths);
    uint64_t heights = fingerprint_of("a.csv", "x,y,z\n0,0,0\n300,0,9\n300,300,9\n0,300,9");
    assert_int_equal(fingerprint_of("a.csv", "0,0,0\n300,0,9\n300,300,9\n0,300,9"), heights);
}

TEST(a_bad_table_is_refused_with_the_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "too few points"},
        {"x,y\n0,0\n500,0\n500,0\n0,500\n", "too few points: it has 3"},
        {"x,y\n0,0\n\n5,NaN\n", "line 4: y is \"NaN\", which is not a number"},
        {"nan,0\n5,5\n", "line 1: x is \"nan\""},
        {"x,y\r0,0\r#N/A,3\r", "line 3: x is \"#N/A\""},
        {"x,y\r\n0,0\r\n1e30,3\r\n", "line 3: x is 1e30, outside"},
        {"x,y\n0,0\n9,0\n9,9\n0,5000000\n", "span 5000000 m"},
        {"0,0,5,5\n9,0,5,5\n9,9", "line 3: the right width is missing"},
        {"0,0,5,-5\n", "line 1: the left width is -5"},
        {"x,y\n1,5,2,5\n", "line 2: there are 4 columns"},
        {"1,2,3,4,5,6\n", "add a header"},
        {"x,y,right\n1,2,3\n", "both the right and the left"},
        {"x;y\n0;0\n1,200;0\n1,200;900\n0;900\n", "line 3: 1,200 may be a decimal or thousands"},
        {"x,y\n7.1,43\n7.11,43\n7.11,43.01\n7.1,43.01\n", "name the columns lon and lat"},
        {"x,y\n0,0\n9000,0\n9000,9000\n0,9000\n", "36000 m long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused("bad.csv", cases[i][0], cases[i][1]);
    }
}

#define RING "[[9,45],[9.01,45],[9.01,45.01],[9,45.01],[9,45]]"
#define GEOMETRY(type, coordinates) "{\"type\":\"" type "\",\"coordinates\":" coordinates "}"
#define LINE GEOMETRY("LineString", RING)
#define FEATURE(geometry) "{\"type\":\"Feature\",\"properties\":null,\"geometry\":" geometry "}"
#define COLLECTION(first, second) "{\"type\":\"FeatureCollection\",\"features\":[" first "," second "]}"

TEST(a_line_is_the_same_however_geojson_wraps_it) {
    const char *const files[] = {
        GEOMETRY("Polygon", "[" RING ",[[9.001,45.001],[9.002,45.001],[9.001,45.002]]]"),
        GEOMETRY("MultiPolygon", "[[" RING "]]"),
        FEATURE(LINE),
        COLLECTION(FEATURE("{\"type\":\"Point\"}"), FEATURE(LINE)),
        GEOMETRY("MultiLineString", "[[[9,45],[9.01,45]],[[9.002,45.001],[9.004,45.001]],"
                                    "[[9,45.01],[9,45]],[[9,45.01],[9.01,45.01],[9.01,45]]]"),
        GEOMETRY("LineString", "[[9,45,0],[9.01,45,0],[9.01,45.01,0],[9,45.01,0]]"),
    };
    uint64_t bare = fingerprint_of("a.geojson", LINE);
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(fingerprint_of(i % 2 ? "a.json" : "a.GeoJSON", files[i]), bare);
    }
    assert_int_equal(fingerprint_of("a.csv", "Lat,Lon\n45,9\n45,9.01\n45.01,9.01\n45.01,9\n"), bare);
}

TEST(altitudes_are_kept_and_the_date_line_is_no_edge) {
    fingerprint_of("a.geojson", "{\"type\":\"LineString\",\"coordinates\":"
                                "[[179.995,0,30],[-179.995,0,50],[-179.995,0.01,50],[179.995,0.01,30]]}");
    assert_near(road_length_m(&track), 2 * (1113.2 + 1105.7), 15);
    assert_near(track.points[0].position.z, 30, 0.1);
}

TEST(bad_geojson_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"{\"type\":\"LineString\",\"coordinates\":[[9,45],[9.", "cut off"},
        {"{\"type\":\"LineString\",\"coordinates\":[[9,45],[9,\"x\"]]}", "point 2 must be"},
        {"{\"type\":\"LineString\",\"coordinates\":[[512300,5412400]]}", "not a longitude and a latitude"},
        {"{\"type\":\"LineString\",\"coordinates\":[[9,45,1e999]]}", "altitude of point 1"},
        {"{\"type\":\"LineString\",\"coordinates\":[[9,45],[9.1,45]]}", "too few points"},
        {"{\"type\":\"Point\",\"coordinates\":[9,45]}", "no LineString"},
        {"[1, 2]", "neither a track"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused("bad.geojson", cases[i][0], cases[i][1]);
    }
    static char nested[100000];
    memset(nested, '[', sizeof nested - 1);
    assert_refused("bad.geojson", nested, "nested too deeply");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_import),
        cmocka_unit_test(a_table_is_the_same_however_it_was_saved),
        cmocka_unit_test(a_third_column_is_a_width_if_it_can_be),
        cmocka_unit_test(a_bad_table_is_refused_with_the_line_and_the_cause),
        cmocka_unit_test(a_line_is_the_same_however_geojson_wraps_it),
        cmocka_unit_test(altitudes_are_kept_and_the_date_line_is_no_edge),
        cmocka_unit_test(bad_geojson_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
