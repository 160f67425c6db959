#include "level/court/nav_grid.h"

enum { MAX_COLUMNS = 1 << 18, MAX_VISITS = 1 << 22, SPANS_PER_COLUMN = 6, MAX_STACK = 32, MAX_CORNERS = 12 };

static const float finest_cell_m = 0.5f;
static const float floor_normal_z = 0.75f;
static const float same_top_m = 0.15f, kerb_m = 0.29f;
static const float crumb_height_share = 0.3f; // of a cell

typedef struct {
    vec3s corners[MAX_CORNERS];
    int count;
} Scrap;

static Band band_meeting(Frequency frequency, int ring) {
    Band band = 0;
    for (int step = 0; step < max_int(ring, 1); step++) {
        Frequency own = frequency_shifted(FREQUENCY_WHITE, step, ring);
        band |= frequency_distance(own, frequency, ring) == 0 ? band_of(own) : 0;
    }
    return band;
}

static inline Scrap triangle_of(const CourtMesh *mesh, int triangle) {
    Scrap scrap;
    scrap.count = 3;
    for (int i = 0; i < 3; i++) {
        scrap.corners[i] = mesh->vertices[mesh->indices[3 * triangle + i]];
    }
    return scrap;
}

static inline vec3s twice_area(const Scrap *triangle) {
    return glms_vec3_cross(glms_vec3_sub(triangle->corners[1], triangle->corners[0]),
                           glms_vec3_sub(triangle->corners[2], triangle->corners[0]));
}

// The least and the greatest along an axis, as x and y.
static inline vec2s extent(const Scrap *scrap, int axis) {
    vec2s range = v2(INFINITY, -INFINITY);
    for (int i = 0; i < scrap->count; i++) {
        float value = scrap->corners[i].raw[axis];
        range = v2(value < range.x ? value : range.x, value > range.y ? value : range.y);
    }
    return range;
}

// Small enough for a doorway, unless that makes too many columns or too many visits to them.
static float choose_cell_m(const Court *court) {
    double area_m2 = 0, girth_m = 0;
    for (const CourtMesh *mesh = court->meshes; mesh < court->meshes + FREQUENCY_COUNT; mesh++) {
        for (int i = 0; i < mesh->triangle_count; i++) {
            Scrap triangle = triangle_of(mesh, i);
            vec2s across = extent(&triangle, 0), along = extent(&triangle, 1);
            area_m2 += fabsf(twice_area(&triangle).z) / 2;
            girth_m += across.y - across.x + along.y - along.x;
        }
    }
    vec3s size = glms_vec3_sub(court->high, court->low);
    float cell_m = fmaxf(finest_cell_m, sqrtf(size.x * size.y / MAX_COLUMNS));
    return fmaxf(cell_m, (float)fmax(sqrt(area_m2 / MAX_VISITS), girth_m / MAX_VISITS));
}

static void absorb(Span *span, const Span *other) {
    if (other->high_m > span->high_m + same_top_m) {
        span->top = other->top;
        span->grade = other->grade;
    } else if (other->high_m > span->high_m - same_top_m) {
        span->top = (uint8_t)max_int(span->top, other->top);
        span->grade = (uint8_t)max_int(span->grade, other->grade);
    }
    span->low_m = other->low_m < span->low_m ? other->low_m : span->low_m;
    span->high_m = other->high_m > span->high_m ? other->high_m : span->high_m;
}

// A column's spans are kept lowest first, and those of one band that touch become one.
static void add_span(NavGrid *grid, int cell, Span span) {
    int index = 0, stack = 0;
    for (int32_t *link = &grid->first[cell]; *link;) {
        Span *other = &grid->spans[*link];
        if (other->solid == span.solid && other->low_m <= span.high_m + same_top_m &&
            span.low_m <= other->high_m + same_top_m) {
            absorb(&span, other);
            index = *link;
            *link = other->next;
        } else {
            link = &other->next;
            stack++;
        }
    }
    if (index == 0 && (stack >= MAX_STACK || grid->span_count == grid->span_capacity)) {
        return;
    }
    index = index ? index : grid->span_count++;
    int32_t *link = &grid->first[cell];
    while (*link && grid->spans[*link].low_m < span.low_m) {
        link = &grid->spans[*link].next;
    }
    span.next = *link;
    grid->spans[index] = span;
    *link = index;
}

static void add_corner(Scrap *scrap, vec3s corner) {
    if (scrap->count < MAX_CORNERS) {
        scrap->corners[scrap->count++] = corner;
    }
}

// Moves what lies before `at` on that axis from `rest` to `slice`.
static void slice_off(Scrap *rest, int axis, float at, Scrap *slice) {
    Scrap whole = *rest;
    rest->count = slice->count = 0;
    for (int i = 0, last = whole.count - 1; i < whole.count; last = i++) {
        float from = whole.corners[last].raw[axis] - at, to = whole.corners[i].raw[axis] - at;
        if ((from < 0) != (to < 0)) {
            vec3s crossing = glms_vec3_lerp(whole.corners[last], whole.corners[i], from / (from - to));
            add_corner(slice, crossing);
            add_corner(rest, crossing);
        }
        add_corner(to < 0 ? slice : rest, whole.corners[i]);
    }
}

// -1 stands for everything before the grid.
static int cell_within(const NavGrid *grid, int axis, float at) {
    float cells = (at - grid->origin.raw[axis]) / grid->cell_m;
    return (int)clamp(cells + 1, 0, axis == 0 ? grid->columns : grid->rows) - 1;
}

static void add_strip(NavGrid *grid, int row, Scrap *strip, Span span) {
    vec2s across = extent(strip, 0), heights = extent(strip, 2);
    int first = cell_within(grid, 0, across.x), last = cell_within(grid, 0, across.y);
    bool needs_slicing = first < last && heights.x < heights.y;
    for (int column = first; column <= last; column++) {
        if (needs_slicing) {
            Scrap slice;
            slice_off(strip, 0, grid->origin.x + (column + 1) * grid->cell_m, &slice);
            heights = extent(&slice, 2);
        }
        if (column >= 0 && heights.x <= heights.y) {
            span.low_m = heights.x;
            span.high_m = heights.y;
            add_span(grid, row * grid->columns + column, span);
        }
    }
}

// Most triangles of a detailed model are too small to be worth slicing.
static void add_crumb(NavGrid *grid, vec2s across, vec2s along, Span span) {
    int first = max_int(cell_within(grid, 0, across.x), 0), last = cell_within(grid, 0, across.y);
    int last_row = cell_within(grid, 1, along.y);
    for (int row = max_int(cell_within(grid, 1, along.x), 0); row <= last_row; row++) {
        for (int column = first; column <= last; column++) {
            add_span(grid, row * grid->columns + column, span);
        }
    }
}

static void add_triangle(NavGrid *grid, Scrap *triangle, Band solid) {
    vec3s normal = twice_area(triangle);
    bool level = square(normal.z) > square(floor_normal_z) * glms_vec3_norm2(normal);
    Span span = {.solid = solid, .top = !level ? SPAN_STEEP : (normal.z > 0 ? SPAN_FLOOR : SPAN_UNDERSIDE)};
    span.grade = span.top == SPAN_FLOOR ? (uint8_t)(100 * glms_vec2_norm(v3_xy(normal)) / normal.z) : 0;
    vec2s across = extent(triangle, 0), along = extent(triangle, 1), heights = extent(triangle, 2);
    if (across.y - across.x <= grid->cell_m && along.y - along.x <= grid->cell_m &&
        heights.y - heights.x <= crumb_height_share * grid->cell_m) {
        span.low_m = heights.x;
        span.high_m = heights.y;
        add_crumb(grid, across, along, span);
        return;
    }
    int last = cell_within(grid, 1, along.y);
    for (int row = cell_within(grid, 1, along.x); row <= last; row++) {
        Scrap slice, *strip = triangle;
        if (row < last) {
            slice_off(triangle, 1, grid->origin.y + (row + 1) * grid->cell_m, &slice);
            strip = &slice;
        }
        if (row >= 0 && strip->count > 0) {
            add_strip(grid, row, strip, span);
        }
    }
}

// A mesh is only a skin: from an underside up to the next surface of its kind is the inside of something.
static void fill_insides(NavGrid *grid, int first) {
    for (int index = first; index; index = grid->spans[index].next) {
        Span *span = &grid->spans[index];
        for (int32_t *link = &span->next; *link && span->top == SPAN_UNDERSIDE;) {
            Span *above = &grid->spans[*link];
            if (above->solid == span->solid) {
                absorb(span, above);
                *link = above->next;
            } else {
                link = &above->next;
            }
        }
    }
}

Band nav_grid_solid(const NavGrid *grid, int column, int row, float low_m, float high_m) {
    Band solid = 0;
    for (int index = nav_grid_first(grid, column, row); index; index = grid->spans[index].next) {
        const Span *span = &grid->spans[index];
        solid |= span->high_m > low_m && span->low_m < high_m ? span->solid : 0;
    }
    return solid;
}

// A pod climbs a slope that rises more in a column than the highest kerb that it can mount.
static Band walled_by(const NavGrid *grid, int first, const Span *floor) {
    const float diagonal = 1.5f;
    Band solid = 0;
    for (int index = first; index; index = grid->spans[index].next) {
        const Span *span = &grid->spans[index];
        float slope_m = diagonal * grid->cell_m * max_int(span->grade, floor->grade) / 100;
        bool is_in_the_way = span->high_m > floor->high_m + clamp(slope_m, kerb_m, nav_grid_step_m(grid)) &&
                             span->low_m < floor->high_m + NAV_HEADROOM_M;
        solid |= is_in_the_way ? span->solid : 0;
    }
    return solid;
}

// A pod is round and slides along what it brushes, so a column's room on each side is enough to pass.
static Band open_over(const NavGrid *grid, int column, int row, const Span *floor) {
    float head_m = floor->high_m + NAV_HEADROOM_M;
    Band walled = nav_grid_solid(grid, column, row, floor->high_m + same_top_m, head_m);
    for (int i = 0; i < 9 && grid->cell_m < 2 * finest_cell_m; i++) {
        walled |= walled_by(grid, nav_grid_first(grid, column + i % 3 - 1, row + i / 3 - 1), floor);
    }
    return floor->solid & ~walled;
}

NavGrid nav_grid_build(const Court *court, int ring, Arena *arena) {
    NavGrid grid = {
        .cell_m = choose_cell_m(court), .all = band_meeting(FREQUENCY_WHITE, ring), .span_count = 1};
    // Half a cell out, since walls tend to stand on round numbers.
    grid.origin = v2(court->low.x - grid.cell_m / 2, court->low.y - grid.cell_m / 2);
    grid.columns = nav_grid_column(&grid, court->high.x) + 1;
    grid.rows = nav_grid_row(&grid, court->high.y) + 1;
    int cells = grid.columns * grid.rows;
    grid.first = ARENA_ARRAY(arena, int32_t, cells);
    grid.span_capacity = SPANS_PER_COLUMN * MAX_COLUMNS;
    grid.spans = ARENA_ARRAY(arena, Span, grid.span_capacity);
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        Band solid = band_meeting(frequency, ring);
        for (int i = 0; i < court->meshes[frequency].triangle_count; i++) {
            Scrap triangle = triangle_of(&court->meshes[frequency], i);
            add_triangle(&grid, &triangle, solid);
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        fill_insides(&grid, grid.first[cell]);
    }
    for (int cell = 0; cell < cells; cell++) {
        for (int index = grid.first[cell]; index; index = grid.spans[index].next) {
            Span *span = &grid.spans[index];
            if (span->top == SPAN_FLOOR && span->high_m > court->low.z && span->high_m < court->high.z) {
                span->open = open_over(&grid, cell % grid.columns, cell / grid.columns, span);
            }
        }
    }
    return grid;
}
