#include "view/place/city_culling.h"

#include <stdlib.h>

// A branch's first child follows it.
typedef struct {
    WorldBox box;
    int item; // -1 in a branch
    int second_child;
} Node;

struct CityTree {
    Node *nodes;
    int count;
};

typedef struct {
    float key;
    int item;
} Entry;

static int compare_entries(const void *a, const void *b) {
    const Entry *first = a, *second = b;
    return first->key != second->key ? (first->key > second->key ? 1 : -1) : first->item - second->item;
}

// Halves the entries across their longer side.
static int add_node(CityTree *tree, const WorldBox *boxes, Entry *entries, int count) {
    int index = tree->count++;
    Node *node = &tree->nodes[index];
    *node = (Node){.box = boxes[entries[0].item], .item = count == 1 ? entries[0].item : -1};
    for (int i = 1; i < count; i++) {
        node->box = world_box_join(node->box, boxes[entries[i].item]);
    }
    if (count > 1) {
        int axis = node->box.half_size.y > node->box.half_size.x;
        for (int i = 0; i < count; i++) {
            entries[i].key = boxes[entries[i].item].centre.raw[axis];
        }
        qsort(entries, count, sizeof *entries, compare_entries);
        add_node(tree, boxes, entries, count / 2);
        node->second_child = add_node(tree, boxes, entries + count / 2, count - count / 2);
    }
    return index;
}

CityTree *city_tree_build(const WorldBox *boxes, int count, Arena *arena) {
    CityTree *tree = ARENA_NEW(arena, CityTree);
    if (count > 0) {
        tree->nodes = ARENA_ARRAY(arena, Node, 2 * count - 1);
        Entry *entries = ARENA_ARRAY(arena, Entry, count);
        for (int i = 0; i < count; i++) {
            entries[i].item = i;
        }
        add_node(tree, boxes, entries, count);
    }
    return tree;
}

static void walk_node(const CityTree *tree, int index, bool hidden, const Scene *scene,
                      const CityWalk *walk) {
    const Node *node = &tree->nodes[index];
    vec3s eye = scene->camera.position;
    float distance_m = world_box_distance_m(node->box, eye);
    if (distance_m > walk->reach_m) {
        return;
    }
    hidden = hidden || scene_hides(scene, node->box);
    if (hidden && distance_m > walk->hidden_reach_m) {
        return;
    }
    if (node->item >= 0) {
        walk->visit(walk->context, (CitySighting){node->item, distance_m, hidden});
        return;
    }
    const int children[2] = {index + 1, node->second_child};
    int nearer = world_box_distance_m(tree->nodes[children[1]].box, eye) <
                 world_box_distance_m(tree->nodes[children[0]].box, eye);
    walk_node(tree, children[nearer], hidden, scene, walk);
    walk_node(tree, children[!nearer], hidden, scene, walk);
}

void city_tree_walk(const CityTree *tree, const Scene *scene, const CityWalk *walk) {
    if (tree->count > 0) {
        walk_node(tree, 0, false, scene, walk);
    }
}
