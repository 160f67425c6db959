// What holds for every seed's tag court.
#pragma once

#include "level/court/nav_search.h"
#include "level/court/sight.h"
#include "support/check.h"

enum { LEAST_SPAWNS = 32 };
static const float pod_radius_m = 1.2f, slack_m = 0.004f;

// Of the deepest piece there among the frequencies of a mask.
static inline float depth_m(const Court *court, vec3s point, unsigned frequencies) {
    float deepest_m = -INFINITY;
    for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
        if (frequencies >> piece->frequency & 1) {
            deepest_m = glm_max(deepest_m, piece_depth_m(piece, point));
        }
    }
    return deepest_m;
}

static inline void check_court_parts(const Court *court) {
    int ramps = 0, floors = 0;
    for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
        floors += piece->kind == PIECE_FLOOR && piece->frequency != FREQUENCY_WHITE;
        ramps += piece->kind == PIECE_RAMP;
        assert_true(piece->kind != PIECE_RAMP || piece->half_size_m.z < 0.36f * piece->half_size_m.x);
    }
    assert_true(ramps >= 2 && floors >= 2);
    assert_between(court->high.x - court->low.x, 90, 120);
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        assert_true(court->meshes[frequency].triangle_count > 0);
    }
}

static inline void check_pieces(const Court *court) {
    const Piece *first = court->pieces, *end = first + court->piece_count;
    for (const Piece *piece = first; piece < end; piece++) {
        for (const Piece *other = piece + 1; other < end; other++) {
            vec3s gap = glms_vec3_sub(glms_vec3_abs(glms_vec3_sub(piece->centre, other->centre)),
                                      glms_vec3_add(piece_reach_m(piece), piece_reach_m(other)));
            assert_between(glms_vec3_max(gap), -slack_m, INFINITY);
        }
        vec3s image = v3(-piece->centre.x, -piece->centre.y, piece->centre.z - 0.1f);
        assert_true(depth_m(court, image, 1U << piece->frequency) > -slack_m);
    }
}

static inline void check_spawns(const Court *court) {
    assert_true(court->spawn_count >= LEAST_SPAWNS);
    for (const Pose *spawn = court->spawns; spawn < court->spawns + court->spawn_count; spawn++) {
        vec3s up = v3(0, 0, 1), pod = v3_along(spawn->position, up, pod_radius_m);
        assert_near(court_clear_share(court, pod, v3_along(spawn->position, up, -pod_radius_m)), 0.5f,
                    slack_m);
        assert_between(depth_m(court, pod, ~0U), -INFINITY, slack_m - pod_radius_m);
        assert_true(depth_m(court, v3_along(pod, axes_of(spawn->orientation).forward, 3), ~0U) < 0);
        for (const Pose *other = court->spawns; other < spawn; other++) {
            assert_between(glms_vec3_distance(spawn->position, other->position), 8, INFINITY);
        }
    }
}

static inline void check_sight_lines(const Court *court) {
    int seen = 0;
    for (int j = 0; j < court->spawn_count; j++) {
        vec3s from = court->spawns[j].position, to = court->spawns[(7 * j + 3) % court->spawn_count].position;
        seen += court_clear_share(court, v3_along(from, v3(0, 0, 1), 1), v3_along(to, v3(0, 0, 1), 1)) == 1;
    }
    assert_between(seen, 0, 0.45f * court->spawn_count);
}

static inline void check_spawns_are_joined(const Court *court, int ring) {
    Arena arena = {0};
    NavGraph graph = nav_graph_build(court, ring, &arena);
    NavSearch *search = nav_search_create(&graph, &arena);
    NavQuery query = {.frequency = frequency_shifted(FREQUENCY_WHITE, 0, ring), .shift_cost_m = 8};
    for (int spawn = 1; spawn < court->spawn_count; spawn++) {
        query.from = nav_graph_locate(&graph, court->spawns[spawn - 1].position, query.frequency);
        query.to = nav_graph_locate(&graph, court->spawns[spawn].position, query.frequency);
        assert_true(nav_search(search, query).found);
    }
    arena_free(&arena);
}
