#include "level/court/nav_graph.h"

enum { MAX_TILES = 1 << 13, MAX_PLACES = 1 << 15, MAX_LINKS = 12 * MAX_PLACES, MAX_LEVELS = 8 };
enum { LEAST_TILE_CELLS = 4, DROP_REACH_TILES = 2, LOCATE_REACH_TILES = 2 };

static const float same_level_m = 1.5f;
static const float cramped_cost = 1.4f, drop_cost_m = 3;

static int tile_at(const NavGraph *graph, vec3s at, int east, int north) {
    int column = nav_grid_column(&graph->grid, at.x) / graph->tile_cells + east;
    int row = nav_grid_row(&graph->grid, at.y) / graph->tile_cells + north;
    bool inside = column >= 0 && column < graph->tile_columns && row >= 0 && row < graph->tile_rows;
    return inside ? row * graph->tile_columns + column : graph->tile_columns * graph->tile_rows;
}

static int place_worth(const Place *place) {
    return FREQUENCY_COUNT * __builtin_popcount(place->band) + __builtin_popcount(place->roomy);
}

// Keeps the best for each level of the tile whose places begin at `first`.
static void offer_place(NavGraph *graph, int first, vec3s at, Band open) {
    Place *held = graph->places + first, *end = graph->places + graph->place_count;
    while (held < end && fabsf(held->position.z - at.z) > same_level_m * graph->grid.cell_m * 2) {
        held++;
    }
    bool is_new = held == end;
    if (is_new ? graph->place_count == min_int(first + MAX_LEVELS, MAX_PLACES) : (open & ~held->roomy) == 0) {
        return;
    }
    Place place = {.position = at, .band = nav_roomy(&graph->grid, at, 1, open)};
    place.roomy = nav_roomy(&graph->grid, at, 2, place.band);
    if (place.band && (is_new || place_worth(&place) > place_worth(held))) {
        *held = place;
        graph->place_count += is_new;
    }
}

static void add_places(NavGraph *graph, int tile) {
    // Sixteen columns of a tile, in quarters of its side, from the middle outwards.
    static const uint8_t samples[] = {5, 10, 6, 9, 1, 14, 4, 11, 2, 13, 8, 7, 0, 15, 3, 12};
    const NavGrid *grid = &graph->grid;
    int first = graph->place_count;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        int column = (4 * (tile % graph->tile_columns) + samples[i] % 4) * graph->tile_cells / 4;
        int row = (4 * (tile / graph->tile_columns) + samples[i] / 4) * graph->tile_cells / 4;
        for (int index = nav_grid_first(grid, column, row); index; index = grid->spans[index].next) {
            if (grid->spans[index].open) {
                vec3s at = v3(grid->origin.x + (column + 0.5f) * grid->cell_m,
                              grid->origin.y + (row + 0.5f) * grid->cell_m, grid->spans[index].high_m);
                offer_place(graph, first, at, nav_roomy(grid, at, 0, grid->all));
            }
        }
    }
}

static void add_link(NavGraph *graph, const Place *from, int to, Band band, LinkKind kind) {
    const Place *place = &graph->places[to];
    if (band && graph->link_count < MAX_LINKS) {
        float cost_m = glms_vec3_distance(from->position, place->position);
        cost_m *= band & ~place->roomy ? cramped_cost : 1;
        graph->links[graph->link_count++] =
            (NavLink){to, cost_m + (kind == LINK_WALK ? 0 : drop_cost_m), band, (uint8_t)kind};
    }
}

// Those that something would catch on the way down to a place, or stop on the way out over it.
static Band caught(const NavGrid *grid, vec3s from, vec3s to) {
    int column = nav_grid_column(grid, to.x), row = nav_grid_row(grid, to.y);
    float head_m = from.z + NAV_HEADROOM_M;
    vec3s halfway = glms_vec3_center(from, to);
    Band band = nav_grid_solid(grid, nav_grid_column(grid, halfway.x), nav_grid_row(grid, halfway.y),
                               from.z + 2 * nav_grid_step_m(grid), head_m);
    for (int i = 0; i < 9; i++) {
        band |=
            nav_grid_solid(grid, column + i % 3 - 1, row + i / 3 - 1, to.z + nav_grid_step_m(grid), head_m);
    }
    return band;
}

// Returns those of `band` that have a way to the tile.
static Band link_to_tile(NavGraph *graph, const Place *from, int tile, Band band) {
    Band linked = 0;
    for (int to = graph->first_place[tile]; to < graph->first_place[tile + 1]; to++) {
        const Place *place = &graph->places[to];
        float rise_m = place->position.z - from->position.z;
        if (rise_m > glms_vec2_distance(v3_xy(from->position), v3_xy(place->position))) {
            continue;
        }
        for (Band left = band & place->band & ~linked; left;) {
            Walk walk = nav_walk(&graph->grid, from->position, v3_xy(place->position), left);
            if (fabsf(walk.height_m - place->position.z) < nav_grid_step_m(&graph->grid)) {
                walk.arrived &= walk.dropped ? ~caught(&graph->grid, from->position, place->position) : band;
                add_link(graph, from, to, walk.arrived, walk.dropped ? LINK_DROP : LINK_WALK);
                linked |= walk.arrived;
            }
            left &= ~walk.settled;
        }
    }
    return linked;
}

static void add_falls(NavGraph *graph, const Place *from) {
    int tile = tile_at(graph, from->position, 0, 0);
    // Well inside the floor that holds it up, so that nothing else does.
    Band sinking =
        from->roomy ? graph->grid.all & ~nav_footing(&graph->grid, from->position, graph->grid.all).band : 0;
    while (sinking) {
        Footing footing = nav_footing(&graph->grid, from->position, sinking);
        for (int to = graph->first_place[tile]; to < graph->first_place[tile + 1]; to++) {
            const Place *place = &graph->places[to];
            if (place != from && fabsf(footing.height_m - place->position.z) < same_level_m) {
                add_link(graph, from, to, footing.open & place->band, LINK_FALL);
            }
        }
        sinking &= ~footing.band;
    }
}

// Where the next tile is taken up by an edge or a wall's thickness, it tries the one beyond.
static void add_links(NavGraph *graph, const Place *from) {
    for (int i = 0; i < 9; i++) {
        int east = i % 3 - 1, north = i / 3 - 1;
        Band band = east || north ? from->band : 0;
        for (int reach = 1; reach <= DROP_REACH_TILES && band; reach++) {
            band &=
                ~link_to_tile(graph, from, tile_at(graph, from->position, reach * east, reach * north), band);
        }
    }
    add_falls(graph, from);
}

// Lists of neighbours: each place has a first entry, and each entry a place and a next entry. 0 ends a list.
typedef struct {
    int32_t *first, *next, *place;
} Neighbours;

static Neighbours list_neighbours(const NavGraph *graph, bool backwards, Arena *arena) {
    Neighbours lists = {ARENA_ARRAY(arena, int32_t, graph->place_count),
                        ARENA_ARRAY(arena, int32_t, graph->link_count + 1),
                        ARENA_ARRAY(arena, int32_t, graph->link_count + 1)};
    for (int from = 0; from < graph->place_count; from++) {
        for (int link = graph->places[from].first_link; link < graph->places[from + 1].first_link; link++) {
            int to = graph->links[link].to;
            int32_t *first = &lists.first[backwards ? to : from];
            lists.place[link + 1] = backwards ? from : to;
            lists.next[link + 1] = *first;
            *first = link + 1;
        }
    }
    return lists;
}

// Which places can be reached from a spawn point or, backwards, lead to one.
static const bool *flood(const NavGraph *graph, const Court *court, bool backwards, Arena *arena) {
    Neighbours lists = list_neighbours(graph, backwards, arena);
    bool *found = ARENA_ARRAY(arena, bool, graph->place_count);
    int32_t *queue = ARENA_ARRAY(arena, int32_t, graph->place_count);
    int count = 0;
    for (int i = 0; i < court->spawn_count; i++) {
        int place = nav_graph_locate(graph, court->spawns[i].position,
                                     frequency_shifted(FREQUENCY_WHITE, 0, graph->ring));
        if (place >= 0 && !found[place]) {
            found[place] = true;
            queue[count++] = place;
        }
    }
    for (int i = 0; i < count; i++) {
        for (int entry = lists.first[queue[i]]; entry; entry = lists.next[entry]) {
            if (!found[lists.place[entry]]) {
                found[lists.place[entry]] = true;
                queue[count++] = lists.place[entry];
            }
        }
    }
    return found;
}

static void mark_in_play(NavGraph *graph, const Court *court) {
    Arena scratch = {0};
    const bool *reached = flood(graph, court, false, &scratch);
    const bool *returns = flood(graph, court, true, &scratch);
    for (int i = 0; i < graph->place_count; i++) {
        graph->places[i].in_play = reached[i] && returns[i];
    }
    arena_free(&scratch);
}

NavGraph nav_graph_build(const Court *court, int ring, Arena *arena) {
    NavGraph graph = {.grid = nav_grid_build(court, ring, arena), .ring = ring};
    graph.tile_cells =
        max_int(LEAST_TILE_CELLS, (int)sqrtf((float)graph.grid.columns * graph.grid.rows / MAX_TILES));
    graph.tile_columns = graph.grid.columns / graph.tile_cells + 1;
    graph.tile_rows = graph.grid.rows / graph.tile_cells + 1;
    int tiles = graph.tile_columns * graph.tile_rows;
    graph.first_place = ARENA_ARRAY(arena, int32_t, tiles + 2); // an empty one stands for all outside
    graph.places = ARENA_ARRAY(arena, Place, MAX_PLACES + 1);
    graph.links = ARENA_ARRAY(arena, NavLink, MAX_LINKS);
    for (int tile = 0; tile < tiles; tile++) {
        add_places(&graph, tile);
        graph.first_place[tile + 1] = graph.first_place[tile + 2] = graph.place_count;
    }
    for (Place *place = graph.places; place < graph.places + graph.place_count; place++) {
        add_links(&graph, place);
        place[1].first_link = graph.link_count;
    }
    mark_in_play(&graph, court);
    return graph;
}

int nav_graph_locate(const NavGraph *graph, vec3s at, Frequency frequency) {
    const int side = 2 * LOCATE_REACH_TILES + 1;
    const float height_weight = 3, obstructed_m = 20;
    int best = -1;
    float best_m = INFINITY;
    for (int i = 0; i < side * side; i++) {
        int spot = (i + side * side / 2) % (side * side); // its own tile first, which rules most others out
        int tile = tile_at(graph, at, spot % side - LOCATE_REACH_TILES, spot / side - LOCATE_REACH_TILES);
        for (int index = graph->first_place[tile]; index < graph->first_place[tile + 1]; index++) {
            vec3s position = graph->places[index].position;
            float away_m =
                glms_vec2_distance(v3_xy(at), v3_xy(position)) + height_weight * fabsf(position.z - at.z);
            if (away_m < best_m && !nav_is_clear(&graph->grid, at, position, frequency)) {
                away_m += obstructed_m;
            }
            if (away_m < best_m) {
                best = index;
                best_m = away_m;
            }
        }
    }
    return best;
}

int nav_graph_place_near(const NavGraph *graph, vec3s at) {
    int tile = tile_at(graph, at, 0, 0), best = -1;
    for (int index = graph->first_place[tile]; index < graph->first_place[tile + 1]; index++) {
        const Place *place = &graph->places[index];
        if (place->in_play &&
            (best < 0 || fabsf(place->position.z - at.z) < fabsf(graph->places[best].position.z - at.z))) {
            best = index;
        }
    }
    return best;
}
