#include "core/maths.h"
#include "core/random.h"
#include "support/check.h"

TEST(the_portable_functions_agree_with_libm) {
    Random random = random_stream(1, "maths");
    for (int i = 0; i < 20000; i++) {
        float x = random_range(&random, -40, 40);
        float y = random_range(&random, -40, 40);
        assert_near(portable_sin(x), sin((double)x), 1e-7);
        assert_near(portable_cos(x), cos((double)x), 1e-7);
        assert_near(portable_atan2(y, x), atan2((double)y, (double)x), 5e-7);
    }
    assert_near(portable_atan2(0, 0), 0, 0);
}

static vec3s random_vector(Random *random) {
    vec3s vector;
    for (int axis = 0; axis < 3; axis++) {
        vector.raw[axis] = random_range(random, -1, 1);
    }
    return vector;
}

TEST(an_orientation_faces_where_it_is_told_and_its_axes_go_both_ways) {
    Random random = random_stream(1, "axes");
    for (int i = 0; i < 2000; i++) {
        vec3s forward = glms_vec3_normalize(random_vector(&random));
        vec3s point = random_vector(&random);
        Axes axes = axes_of(orientation_facing(forward, v3(0, 0, 1)));
        assert_near(glms_vec3_distance(axes.forward, forward), 0, 1e-5);
        assert_near(axes.left.z, 0, 1e-5);
        assert_between(axes.up.z, 0, 1.00001);
        assert_near(glms_vec3_distance(axes_to_local(axes, axes_to_world(axes, point)), point), 0, 1e-5);
    }
}

TEST(wrapping_takes_the_short_way_round) {
    assert_near(wrap_around(350, 360), -10, 0);
    assert_near(wrap_around(-730, 360), -10, 0);
    assert_int_equal(wrap_int(-1, 8), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_portable_functions_agree_with_libm),
        cmocka_unit_test(an_orientation_faces_where_it_is_told_and_its_axes_go_both_ways),
        cmocka_unit_test(wrapping_takes_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
