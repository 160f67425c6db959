#include "level/court/nav_search.h"

// The way between two spawn points of a seed's court can take over 7,000 expansions.
enum { MAX_EXPANDED = 12000, MAX_WAITING = 1 << 15 };

// Above 1 it finds slightly longer ways, much sooner.
static const float haste = 1.4f;
static const float height_weight = 2.5f; // a metre up takes a few of ramp

// A place at a frequency.
typedef struct {
    uint32_t search; // the rest is left over from an older one, unless this is the current one
    int32_t parent;
    float cost_m;
    uint8_t kind;
    bool expanded;
} Visit;

typedef struct {
    float estimate_m;
    int32_t visit;
} Waiting;

struct NavSearch {
    const NavGraph *graph;
    uint32_t number;
    NavQuery query;
    Visit *visits;
    Waiting heap[MAX_WAITING];
    int waiting;
};

NavSearch *nav_search_create(const NavGraph *graph, Arena *arena) {
    NavSearch *search = ARENA_NEW(arena, NavSearch);
    search->graph = graph;
    search->visits = ARENA_ARRAY(arena, Visit, graph->place_count * FREQUENCY_COUNT);
    return search;
}

static void push(NavSearch *search, Waiting entry) {
    int at = search->waiting++;
    for (; at > 0 && search->heap[(at - 1) / 2].estimate_m > entry.estimate_m; at = (at - 1) / 2) {
        search->heap[at] = search->heap[(at - 1) / 2];
    }
    search->heap[at] = entry;
}

static int pop(NavSearch *search) {
    Waiting *heap = search->heap;
    int best = heap[0].visit, count = --search->waiting, at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate_m < heap[child].estimate_m;
        if (heap[child].estimate_m >= heap[count].estimate_m) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return best;
}

static float left_m(const NavSearch *search, int place) {
    const Place *places = search->graph->places;
    vec3s way = glms_vec3_sub(places[search->query.to].position, places[place].position);
    return sqrtf(square(way.x) + square(way.y) + square(height_weight * way.z));
}

static void reach(NavSearch *search, int place, Frequency frequency, Visit offer) {
    int index = place * FREQUENCY_COUNT + (int)frequency;
    Visit *visit = &search->visits[index];
    bool is_better = visit->search != search->number || (!visit->expanded && offer.cost_m < visit->cost_m);
    if (is_better && search->waiting < MAX_WAITING) {
        *visit = offer;
        push(search, (Waiting){offer.cost_m + haste * left_m(search, place), index});
    }
}

// A shift can always wait until a link needs it, which keeps most of a search at one frequency.
static void expand(NavSearch *search, int index) {
    const NavGraph *graph = search->graph;
    const Place *place = &graph->places[index / FREQUENCY_COUNT];
    Frequency own = index % FREQUENCY_COUNT;
    for (const NavLink *link = graph->links + place->first_link; link < graph->links + place[1].first_link;
         link++) {
        if (place->in_play && !graph->places[link->to].in_play) {
            continue;
        }
        Visit offer = {search->number, index, search->visits[index].cost_m + link->cost_m, link->kind, false};
        if (link->band & band_of(own)) {
            reach(search, link->to, own, offer);
            continue;
        }
        for (Frequency other = 0; other < FREQUENCY_COUNT; other++) {
            if (link->band & ~search->query.shunned & band_of(other)) {
                Visit shifted = offer;
                shifted.cost_m += search->query.shift_cost_m;
                reach(search, link->to, other, shifted);
            }
        }
    }
}

static NavPath trace_back(const NavSearch *search, int end) {
    int length = 0;
    for (int index = end; index >= 0; index = search->visits[index].parent) {
        length++;
    }
    NavPath path = {.count = min_int(length, NAV_PATH_STEPS),
                    .found = end / FREQUENCY_COUNT == search->query.to};
    for (int index = end; index >= 0; index = search->visits[index].parent) {
        if (--length < NAV_PATH_STEPS) {
            path.steps[length] =
                (NavStep){index / FREQUENCY_COUNT, index % FREQUENCY_COUNT, search->visits[index].kind};
        }
    }
    return path;
}

NavPath nav_search(NavSearch *search, NavQuery query) {
    assert(query.from >= 0 && query.to >= 0);
    search->query = query;
    search->waiting = 0;
    reach(search, query.from, query.frequency, (Visit){.search = ++search->number, .parent = -1});
    int nearest = -1;
    float nearest_m = INFINITY;
    for (int expanded = 0; expanded < MAX_EXPANDED && search->waiting > 0 && nearest_m > 0;) {
        int index = pop(search);
        if (search->visits[index].expanded) {
            continue;
        }
        search->visits[index].expanded = true;
        expanded++;
        float away_m = left_m(search, index / FREQUENCY_COUNT);
        if (away_m < nearest_m) {
            nearest = index;
            nearest_m = away_m;
        }
        expand(search, index);
    }
    return trace_back(search, nearest);
}
