// Minimises the integral of squared curvature by Gauss-Newton steps, inside a primal-dual interior-point
// method that keeps the line between the edges.
#include "level/racing_line.h"

#include "level/banded.h"

enum { MAX_STEPS = 120 };
static const double first_barrier = 1e-4, last_barrier = 1e-11, barrier_decay = 0.4;
static const double settled_m = 0.002;
// No step goes more than this share of the way to a bound.
static const double step_share = 0.99;

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Vector centre, left;
    double limit_m[SIDE_COUNT], offset_m;
    double push[SIDE_COUNT]; // how hard each edge pushes the line back: its Lagrange multiplier
} Node;

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

static double cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static Vector chord(const Node *from, const Node *to) {
    return (Vector){to->centre.x + to->left.x * to->offset_m - from->centre.x - from->left.x * from->offset_m,
                    to->centre.y + to->left.y * to->offset_m - from->centre.y -
                        from->left.y * from->offset_m};
}

// A node's share of the integral is turn^2 / length, so its residual is turn / sqrt(length).
static void tie_bend(Banded *system, const Road *road, const Node *nodes, int index) {
    const Node *before = &nodes[road_index(road, index - 1)];
    const Node *here = &nodes[index];
    const Node *after = &nodes[road_index(road, index + 1)];
    Vector in = chord(before, here);
    Vector out = chord(here, after);
    double in_m = sqrt(dot(in, in));
    double out_m = sqrt(dot(out, out));
    double spread = in_m * out_m + dot(in, out);
    if (spread < 1e-6) {
        return; // an end of an open road, or a fold
    }
    // Twice the tangent of half the angle, which needs no transcendental function.
    double turn = 2 * cross(in, out) / spread;
    double swing = 1 + turn * turn / 4;
    double stretch = turn / (2 * (in_m + out_m));
    // How the residual changes as each chord's far end moves.
    double in_swing = swing / dot(in, in);
    double out_swing = swing / dot(out, out);
    Vector by_in = {in_swing * in.y - stretch * in.x / in_m, -in_swing * in.x - stretch * in.y / in_m};
    Vector by_out = {-out_swing * out.y - stretch * out.x / out_m,
                     out_swing * out.x - stretch * out.y / out_m};
    banded_tie(system, index, -dot(by_in, before->left), dot(by_in, here->left) - dot(by_out, here->left),
               dot(by_out, after->left), -turn, 2 / (in_m + out_m));
}

static double room_m(const Node *node, Side side) {
    return node->limit_m[side] - side_sign(side) * node->offset_m;
}

static void pull_from_edges(Banded *system, const Node *node, int index, double barrier) {
    double stiffness = 0;
    double force = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        stiffness += node->push[side] / room_m(node, side);
        force -= side_sign(side) * barrier / room_m(node, side);
    }
    banded_pull(system, index, force / stiffness, stiffness);
}

// Takes as much of the step as stays on the road, and returns that share.
static double advance(Node *nodes, int count, const double *steps_m, double barrier) {
    double share = 1;
    for (int i = 0; i < count; i++) {
        double allowed_m = step_share * room_m(&nodes[i], steps_m[i] > 0 ? SIDE_LEFT : SIDE_RIGHT);
        if (share * fabs(steps_m[i]) > allowed_m) {
            share = allowed_m / fabs(steps_m[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            double *push = &nodes[i].push[side];
            double wanted = (barrier + *push * side_sign(side) * steps_m[i]) / room_m(&nodes[i], side);
            double next = *push + share * (wanted - *push);
            *push = next > *push / 10 ? next : *push / 10;
        }
        nodes[i].offset_m += share * steps_m[i];
    }
    return share;
}

static bool settled(const double *steps_m, int count) {
    for (int i = 0; i < count; i++) {
        if (fabs(steps_m[i]) > settled_m) {
            return false;
        }
    }
    return true;
}

float racing_line_limit_m(const RoadSample *sample, Side side) {
    bool may_ride = sample->kerb[side] && !sample->walled[side];
    // Inside a tight bend the road may end short of its width.
    float edge_m = fminf(sample->half_width_m, road_verge_m(sample, side));
    return edge_m - (may_ride ? RACING_LINE_KERB_MARGIN_M : RACING_LINE_MARGIN_M);
}

static Node node_of(const RoadSample *sample) {
    Node node = {
        .centre = {sample->centre.x, sample->centre.y},
        .left = {sample->axes.left.x, sample->axes.left.y},
    };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        // Inside a bend tighter than the road is wide, the cross-sections meet; the line stays short of
        // there.
        float inward = fmaxf(side_sign(side) * sample->curvature, 1e-6f);
        node.limit_m[side] = fminf(racing_line_limit_m(sample, side), 0.8f / inward);
        node.push[side] = first_barrier / node.limit_m[side];
    }
    return node;
}

const float *racing_line_solve(const Road *road, Arena *arena) {
    Arena scratch = {0};
    Banded system = banded_create(road->count, &scratch);
    Node *nodes = ARENA_ARRAY(&scratch, Node, road->count);
    double *steps_m = ARENA_ARRAY(&scratch, double, road->count);
    for (int i = 0; i < road->count; i++) {
        nodes[i] = node_of(&road->samples[i]);
    }
    double barrier = first_barrier;
    for (int step = 0; step < MAX_STEPS; step++) {
        for (int i = 0; i < road->count; i++) {
            tie_bend(&system, road, nodes, i);
            pull_from_edges(&system, &nodes[i], i, barrier);
        }
        banded_solve(&system, steps_m);
        double share = advance(nodes, road->count, steps_m, barrier);
        if (barrier == last_barrier && settled(steps_m, road->count)) {
            break;
        }
        barrier = fmax(barrier * (1 - share * (1 - barrier_decay)), last_barrier);
    }
    float *offsets_m = ARENA_ARRAY(arena, float, road->count);
    for (int i = 0; i < road->count; i++) {
        offsets_m[i] = (float)nodes[i].offset_m;
    }
    arena_free(&scratch);
    return offsets_m;
}
