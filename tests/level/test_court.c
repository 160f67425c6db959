#include "core/hash.h"
#include "level/court/architect.h"
#include "level/court/floorplan.h"
#include "level/valid_court.h"

enum { SEEDS = 12, COURTS = SEEDS + 1 };
static Level *levels[COURTS]; // the yard, then each seed's

static int build_courts(__attribute__((unused)) void **state) {
    static Track track;
    for (uint32_t seed = 0; seed < COURTS; seed++) {
        court_generate(&track, seed, theme_of_seed(seed));
        track.design = seed == 0 ? DESIGN_YARD : DESIGN_SEEDED;
        levels[seed] = level_build(&track);
    }
    return 0;
}

static int free_courts(__attribute__((unused)) void **state) {
    for (int i = 0; i < COURTS; i++) {
        level_free(levels[i]);
    }
    return 0;
}

static void for_each_court(void (*check)(const Court *court)) {
    for (int i = 0; i < COURTS; i++) {
        check(levels[i]->court);
    }
}

TEST(courts_keep_their_layouts) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < COURTS; i++) {
        hash = hash_bytes(hash, &levels[i]->hash, sizeof hash);
    }
    assert_int_equal(hash, UINT64_C(0x335bee54b211dd8));
}

TEST(plans_are_connected_and_of_every_size_and_symmetry) {
    unsigned sizes = 0, symmetries = 0;
    for (uint32_t i = 0; i < 40; i++) {
        CourtPlan plan;
        architect_draw(&plan, i * 2654435761U);
        assert_true(plan_is_connected(&plan));
        sizes |= 1U << plan.cells;
        symmetries |= 1U << plan.symmetry;
    }
    assert_int_equal(sizes, 31U << 13);
    assert_int_equal(symmetries, (1U << SYMMETRY_COUNT) - 1);
}

TEST(a_deck_with_no_ramp_is_not_connected) {
    CourtPlan plan;
    plan_start(&plan, 13, SYMMETRY_HALF_TURN);
    assert_true(plan_is_connected(&plan));
    plan_put(&plan, (Slot){9, 3, 1}, (Spot){.use = USE_FLOOR}, USE_AIR);
    assert_false(plan_is_connected(&plan));
    plan_put(&plan, (Slot){5, 3, 0}, (Spot){.use = USE_FOOT}, USE_FLOOR);
    plan_put(&plan, (Slot){7, 3, 0}, (Spot){.use = USE_HEAD}, USE_FLOOR);
    assert_true(plan_is_connected(&plan));
    plan_put(&plan, (Slot){4, 3, 0}, (Spot){USE_WALL, .frequency = FREQUENCY_RED}, USE_AIR);
    assert_false(plan_is_connected(&plan));
}

TEST(every_court_has_all_colours_coloured_floors_and_gentle_ramps) {
    for_each_court(check_court_parts);
}

TEST(pieces_never_overlap_and_each_has_an_image) {
    for_each_court(check_pieces);
}

TEST(meshes_face_outwards_and_have_no_hidden_faces_but_beside_ramps_and_cover) {
    for (int i = 1; i < 4; i++) {
        static Court boxes;
        const Court *court = levels[i]->court;
        boxes.piece_count = 0;
        for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
            if (piece->kind != PIECE_RAMP && piece->facing.x * piece->facing.y == 0) {
                court_add(&boxes, *piece);
            }
        }
        for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
            const CourtMesh *mesh = &court->meshes[frequency];
            for (int j = 0; j < 3 * mesh->triangle_count; j += 3) {
                vec3s a = mesh->vertices[mesh->indices[j]], b = mesh->vertices[mesh->indices[j + 1]],
                      c = mesh->vertices[mesh->indices[j + 2]];
                vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
                vec3s middle = glms_vec3_divs(glms_vec3_add(a, glms_vec3_add(b, c)), 3);
                vec3s behind = v3_along(middle, normal, -0.02f), before = v3_along(middle, normal, 0.02f);
                assert_true(depth_m(court, behind, 1U << frequency) > -slack_m);
                assert_true(depth_m(&boxes, behind, 1U << frequency) < 0 ||
                            depth_m(&boxes, before, 1U << frequency) < slack_m);
            }
        }
    }
}

TEST(spawns_are_on_white_floor_with_room_and_apart) {
    for_each_court(check_spawns);
}

TEST(most_spawns_cannot_see_each_other) {
    for_each_court(check_sight_lines);
}

TEST(a_floorplan_is_in_order_with_pieces_or_without) {
    static Floorplan floorplan;
    static Court court;
    court = *levels[1]->court;
    for (int pass = 0; pass < 2; pass++, court.piece_count = 0) {
        floorplan_draw_up(&floorplan, &court);
        assert_between(floorplan.count, 50, FLOORPLAN_MAX_SHAPES);
        for (int i = 1; i < floorplan.count; i++) {
            assert_true(floorplan.shapes[i - 1].top_m <= floorplan.shapes[i].top_m);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(courts_keep_their_layouts),
        cmocka_unit_test(plans_are_connected_and_of_every_size_and_symmetry),
        cmocka_unit_test(a_deck_with_no_ramp_is_not_connected),
        cmocka_unit_test(every_court_has_all_colours_coloured_floors_and_gentle_ramps),
        cmocka_unit_test(pieces_never_overlap_and_each_has_an_image),
        cmocka_unit_test(meshes_face_outwards_and_have_no_hidden_faces_but_beside_ramps_and_cover),
        cmocka_unit_test(spawns_are_on_white_floor_with_room_and_apart),
        cmocka_unit_test(most_spawns_cannot_see_each_other),
        cmocka_unit_test(a_floorplan_is_in_order_with_pieces_or_without),
    };
    return cmocka_run_group_tests(tests, build_courts, free_courts);
}
