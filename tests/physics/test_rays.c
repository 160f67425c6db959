// The searches against trying every triangle.
#include "core/random.h"
#include "physics/physics.h"
#include "support/check.h"

enum { TRIANGLES = 60, RAYS = 4000 };

static vec3s corners[3 * TRIANGLES];
static int32_t indices[3 * TRIANGLES];
static const PhysicsMesh mesh = {corners, indices, 3 * TRIANGLES, TRIANGLES, false};

static vec3s scattered(Random *random, vec3s around, float reach_m) {
    for (int axis = 0; axis < 3; axis++) {
        around.raw[axis] += random_range(random, -reach_m, reach_m) / (axis == 2 ? 4 : 1);
    }
    return around;
}

// The share of the ray before the first triangle, each grown by that share of its size, or infinity.
static float first_crossing(vec3s from, vec3s to, float growth) {
    vec3s way = glms_vec3_sub(to, from);
    float first = INFINITY;
    for (const vec3s *corner = corners; corner < corners + COUNT_OF(corners); corner += 3) {
        vec3s b = glms_vec3_sub(corner[1], corner[0]), c = glms_vec3_sub(corner[2], corner[0]);
        vec3s start = glms_vec3_sub(from, corner[0]), normal = glms_vec3_cross(b, c);
        float closing = -glms_vec3_dot(way, normal), at = glms_vec3_dot(start, normal) / closing;
        float u = glms_vec3_dot(c, glms_vec3_cross(start, way)) / closing;
        float v = -glms_vec3_dot(b, glms_vec3_cross(start, way)) / closing;
        if (at > 0 && at < 1 && u > -growth && v > -growth && u + v < 1 + growth) {
            first = fminf(first, at);
        }
    }
    return first;
}

static void assert_finds_first(RayHit hit, vec3s from, vec3s to) {
    const float slack = 0.002f;
    float at = hit.found ? glms_vec3_distance(from, hit.point) / glms_vec3_distance(from, to) : INFINITY;
    assert_true(at >= first_crossing(from, to, slack) - slack &&
                at <= first_crossing(from, to, -slack) + slack);
    assert_true(glms_vec3_dot(hit.normal, glms_vec3_sub(to, from)) <= 0);
}

TEST(rays_of_any_length_and_slant_find_the_first_ground_wall_and_masked_triangle) {
    Random random = random_stream(1, "rays");
    const vec3s middle = v3(-10, 300, 5);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = i % 3 ? scattered(&random, corners[i - 1], 14) : scattered(&random, middle, 20);
        indices[i] = i;
    }
    PhysicsWorld *open = physics_create(), *court = physics_create();
    physics_add_ground_mesh(open, &mesh);
    physics_add_walls(open, &mesh);
    physics_settle_scenery(open);
    physics_add_masked(court, &mesh, 1);
    physics_settle_scenery(court);
    Blocker likely = {0};
    int found = 0;
    for (int i = 0; i < RAYS; i++) {
        vec3s from = scattered(&random, middle, 25);
        vec3s to = i % 3 ? scattered(&random, from, i % 3 == 1 ? 2 : 30) : v3(from.x, from.y, from.z - 4);
        RayHit hit = physics_cast(court, from, to, 1);
        assert_finds_first(hit, from, to);
        assert_finds_first(physics_find_ground(open, from, to), from, to);
        assert_finds_first(physics_find_wall(open, from, to), from, to);
        assert_int_equal(physics_blocks(court, from, to, 1, &likely), hit.found);
        assert_false(physics_blocks(court, from, to, 2, &likely));
        found += hit.found;
    }
    assert_in_range(found, RAYS / 20, RAYS / 2);
    physics_free(open);
    physics_free(court);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_of_any_length_and_slant_find_the_first_ground_wall_and_masked_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
