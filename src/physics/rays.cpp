// Rays at the scenery. Through Bullet's own searches they took a third of a race's time, and half of a game
// of tag's. These find the same hits, to the bit.
#include "physics/world.hpp"

#include <tuple>

namespace {

struct NearestTriangle {
    btVector3 from, to;
    btVector3 facing{0, 0, 1}; // the triangle's normal on the side of `from`, of any length
    float fraction = 1;
    int triangle = -1;

    // Of two that are met at once, along a seam, it keeps the one with the lower index.
    void test(const btVector3 &a, const btVector3 &b, const btVector3 &c, int index) {
        btVector3 normal = (b - a).cross(c - a);
        float start = normal.dot(from) - a.dot(normal);
        float end = normal.dot(to) - a.dot(normal);
        if (start * end >= 0) {
            return;
        }
        float at = start / (start - end);
        btVector3 point = point_at(at);
        // It reaches a little past its edges, so that no ray slips through a seam.
        float least = normal.length2() * -1e-4F;
        auto within = [&](const btVector3 &p, const btVector3 &q) {
            return (p - point).cross(q - point).dot(normal) >= least;
        };
        if (within(a, b) && within(b, c) && within(c, a) &&
            std::tie(at, index) < std::tie(fraction, triangle)) {
            facing = start > 0 ? normal : -normal;
            fraction = at;
            triangle = index;
        }
    }

    btVector3 point_at(float share) const {
        return from * (1 - share) + to * share;
    }
};

struct NearestWall : btCollisionWorld::ClosestRayResultCallback {
    using ClosestRayResultCallback::ClosestRayResultCallback;

    bool needsCollision(btBroadphaseProxy *proxy) const override {
        return static_cast<const btCollisionObject *>(proxy->m_clientObject)->getUserIndex() == ROLE_WALL;
    }
};

// The cells of a heightfield, along one axis, that a ray passes over. Its middle is at zero.
std::pair<int, int> cells_between(float from_m, float to_m, float cell_m, int points) {
    const float margin_m = 0.01F;
    auto line_of = [&](float at_m) {
        return static_cast<int>(std::floor(at_m / cell_m + (points - 1) / 2.0F));
    };
    return {btMax(line_of(btMin(from_m, to_m) - margin_m), 0),
            btMin(line_of(btMax(from_m, to_m) + margin_m), points - 2)};
}

NearestTriangle cast_at_heights(const Heights &heights, const btVector3 &from, const btVector3 &to) {
    NearestTriangle ray{from - heights.centre, to - heights.centre};
    const PhysicsHeightfield &field = heights.field;
    auto [first_x, last_x] = cells_between(ray.from.x(), ray.to.x(), field.cell_m, field.columns);
    auto [first_y, last_y] = cells_between(ray.from.y(), ray.to.y(), field.cell_m, field.rows);
    for (int y = first_y, index = 0; y <= last_y; y++) {
        for (int x = first_x; x <= last_x; x++) {
            btVector3 corners[4];
            for (int i = 0; i < 4; i++) {
                heights.shape->getVertex(x + i / 2, y + i % 2, corners[i]);
            }
            ray.test(corners[0], corners[1], corners[2], index++);
            ray.test(corners[2], corners[1], corners[3], index++);
        }
    }
    return ray;
}

// A ray in the whole numbers in which a tree keeps its boxes.
class TreeRay {
  public:
    TreeRay(const btQuantizedBvh &tree, const btVector3 &from, const btVector3 &to) {
        const unsigned short least[] = {0, 0, 0};
        const unsigned short most[] = {UINT16_MAX, UINT16_MAX, UINT16_MAX};
        btVector3 origin = tree.unQuantize(least);
        btVector3 step_m = (tree.unQuantize(most) - origin) / UINT16_MAX;
        start = (from - origin) / step_m;
        for (int axis = 0; axis < 3; axis++) {
            float run_m = to[axis] - from[axis];
            per_step[axis] = btFabs(run_m) > SIMD_EPSILON ? step_m[axis] / run_m : BT_LARGE_FLOAT;
        }
    }

    bool enters(const btQuantizedBvhNode &node, float before_fraction) const {
        float in = 0;
        float out = before_fraction;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            float low = (node.m_quantizedAabbMin[axis] - start[axis]) * per_step[axis];
            float high = (node.m_quantizedAabbMax[axis] - start[axis]) * per_step[axis];
            in = std::max(in, std::min(low, high));
            out = std::min(out, std::max(low, high));
        }
        return in <= out;
    }

  private:
    btVector3 start, per_step;
};

btOptimizedBvh &tree_of(const Scenery &piece) {
    return *static_cast<btBvhTriangleMeshShape &>(*piece.shape).getOptimizedBvh();
}

bool meets(const Scenery &piece, const NearestTriangle &ray, unsigned mask) {
    return (piece.object.getBroadphaseHandle()->m_collisionFilterGroup & scenery_group(mask)) != 0 &&
           !(ray.to - ray.from).fuzzyZero();
}

// Walks the nodes from `first` up to `end`, and returns the one at which it stopped. Unlike Bullet's walk, it
// passes over whatever lies beyond the nearest hit so far.
int walk(const Scenery &piece, int first, int end, NearestTriangle &ray, bool any_will_do) {
    TreeRay path(tree_of(piece), ray.from, ray.to);
    const btQuantizedBvhNode *nodes = &tree_of(piece).getQuantizedNodeArray()[0];
    int at = first;
    while (at < end) {
        bool entered = path.enters(nodes[at], ray.fraction);
        if (entered && nodes[at].isLeafNode()) {
            const int32_t *corners = piece.mesh.indices + 3 * nodes[at].getTriangleIndex();
            const vec3s *vertices = piece.mesh.vertices;
            ray.test(to_bullet(vertices[corners[0]]), to_bullet(vertices[corners[1]]),
                     to_bullet(vertices[corners[2]]), 0);
            if (any_will_do && ray.triangle >= 0) {
                break;
            }
        }
        at += entered || nodes[at].isLeafNode() ? 1 : nodes[at].getEscapeIndex();
    }
    return at;
}

int node_count(const Scenery &piece) {
    return 2 * piece.mesh.triangle_count - 1;
}

} // namespace

void *GroundRaycaster::castRay(const btVector3 &from, const btVector3 &to, btVehicleRaycasterResult &result) {
    NearestTriangle ray{from, to};
    index.any_near(from, to, [&](int number) {
        const vec3s *corners = triangles[number].data();
        ray.test(to_bullet(corners[0]), to_bullet(corners[1]), to_bullet(corners[2]), number);
        return false;
    });
    if (heights.shape != nullptr) {
        NearestTriangle other = cast_at_heights(heights, from, to);
        ray = other.fraction < ray.fraction ? other : ray;
    }
    result.m_distFraction = ray.fraction;
    result.m_hitNormalInWorld = ray.facing.normalized();
    result.m_hitPointInWorld = from.lerp(to, ray.fraction);
    // A vehicle asks only whether this is null.
    return ray.triangle >= 0 ? this : nullptr;
}

RayHit physics_find_ground(PhysicsWorld *world, vec3s from, vec3s to) {
    btVehicleRaycaster::btVehicleRaycasterResult result;
    if (world->raycaster.castRay(to_bullet(from), to_bullet(to), result) == nullptr) {
        return {};
    }
    return {true, from_bullet(result.m_hitPointInWorld), from_bullet(result.m_hitNormalInWorld)};
}

RayHit physics_find_wall(const PhysicsWorld *world, vec3s from, vec3s to) {
    NearestWall ray(to_bullet(from), to_bullet(to));
    if (!world->masked.empty() ||
        world->walls.any_near(ray.m_rayFromWorld, ray.m_rayToWorld, [](int /*number*/) { return true; })) {
        world->dynamics.rayTest(ray.m_rayFromWorld, ray.m_rayToWorld, ray);
    }
    if (!ray.hasHit()) {
        return {};
    }
    return {true, from_bullet(ray.m_hitPointWorld), from_bullet(ray.m_hitNormalWorld.normalized())};
}

RayHit physics_cast(const PhysicsWorld *world, vec3s from, vec3s to, unsigned mask) {
    NearestTriangle ray{to_bullet(from), to_bullet(to)};
    for (const Scenery *piece : world->masked) {
        if (meets(*piece, ray, mask)) {
            walk(*piece, 0, node_count(*piece), ray, false);
        }
    }
    if (ray.triangle < 0) {
        return {};
    }
    // Twice, as Bullet does: the last bit counts.
    return {true, from_bullet(ray.point_at(ray.fraction)), from_bullet(ray.facing.normalized().normalized())};
}

bool physics_blocks(const PhysicsWorld *world, vec3s from, vec3s to, unsigned mask, Blocker *likely) {
    NearestTriangle ray{to_bullet(from), to_bullet(to)};
    if (likely->node > 0 && meets(*world->masked[likely->piece], ray, mask)) {
        walk(*world->masked[likely->piece], likely->node, likely->node + 1, ray, true);
    }
    for (size_t i = 0; i < world->masked.size() && ray.triangle < 0; i++) {
        const Scenery &piece = *world->masked[i];
        if (meets(piece, ray, mask)) {
            int node = walk(piece, 0, node_count(piece), ray, true);
            *likely = ray.triangle >= 0 ? Blocker{static_cast<int>(i), node} : *likely;
        }
    }
    return ray.triangle >= 0;
}
