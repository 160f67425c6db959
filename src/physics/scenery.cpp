// The things that never move.
#include "physics/ordered_tree.hpp"
#include "physics/world.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>

namespace {

// Bullet multiplies these by the chassis's own.
constexpr float ground_friction = 1.2F;
constexpr float wall_friction = 0.4F;
constexpr float wall_bounce = 0.5F;

// Without this, a car that grazes a wall hits the seam between two triangles head on.
bool smooth_inner_edges(btManifoldPoint &point, const btCollisionObjectWrapper *a, int /*part_a*/,
                        int /*index_a*/, const btCollisionObjectWrapper *b, int part_b, int index_b) {
    btAdjustInternalEdgeContacts(point, b, a, part_b, index_b);
    return true;
}

// Scenery joins the broadphase but not the world's list of objects, which every step walks.
Scenery &add(PhysicsWorld *world, std::unique_ptr<btCollisionShape> shape, const btVector3 &centre, Role role,
             unsigned mask = PHYSICS_MEETS_ALL) {
    Scenery &piece = *world->scenery.emplace_back(std::make_unique<Scenery>());
    piece.shape = std::move(shape);
    btCollisionObject &object = piece.object;
    object.setCollisionShape(piece.shape.get());
    object.setWorldTransform(btTransform(btMatrix3x3::getIdentity(), centre));
    object.setUserIndex(role);
    object.setActivationState(ISLAND_SLEEPING);
    object.setFriction(role == ROLE_GROUND ? ground_friction : wall_friction);
    object.setRestitution(role == ROLE_GROUND ? 0 : wall_bounce);

    btVector3 low;
    btVector3 high;
    piece.shape->getAabb(object.getWorldTransform(), low, high);
    object.setBroadphaseHandle(world->broadphase.createProxy(low, high, piece.shape->getShapeType(), &object,
                                                             scenery_group(mask), vehicle_group(mask),
                                                             &world->dispatcher));
    if (role == ROLE_GROUND) {
        world->raycaster.ground.push_back(&object);
    }
    return piece;
}

Scenery &add_mesh(PhysicsWorld *world, const PhysicsMesh *mesh, Role role,
                  unsigned mask = PHYSICS_MEETS_ALL) {
    auto triangles = std::make_unique<btTriangleIndexVertexArray>(
        mesh->triangle_count, const_cast<int32_t *>(mesh->indices), 3 * sizeof(int32_t), mesh->vertex_count,
        const_cast<float *>(mesh->vertices->raw), sizeof(vec3s));
    auto tree = mesh->ordered ? std::make_unique<OrderedTree>(*mesh) : nullptr;
    if (tree) {
        triangles->setPremadeAabb(tree->low, tree->high);
    }
    auto shape = std::make_unique<btBvhTriangleMeshShape>(triangles.get(), true, !tree);
    if (tree) {
        shape->setOptimizedBvh(tree.get());
    }
    Scenery &piece = add(world, std::move(shape), {0, 0, 0}, role, mask);
    piece.tree = std::move(tree);
    piece.triangles = std::move(triangles);
    return piece;
}

} // namespace

void physics_add_ground_heights(PhysicsWorld *world, const PhysicsHeightfield *field) {
    const int up_axis = 2;
    auto shape = std::make_unique<btHeightfieldTerrainShape>(
        field->columns, field->rows, field->heights, field->lowest_m, field->highest_m, up_axis, false);
    shape->setLocalScaling({field->cell_m, field->cell_m, 1});
    // Bullet centres a heightfield on its bounding box, height included.
    btVector3 centre(field->origin.x + field->cell_m * btScalar(field->columns - 1) / 2,
                     field->origin.y + field->cell_m * btScalar(field->rows - 1) / 2,
                     (field->lowest_m + field->highest_m) / 2);
    add(world, std::move(shape), centre, ROLE_GROUND);
}

void physics_add_ground_mesh(PhysicsWorld *world, const PhysicsMesh *mesh) {
    add_mesh(world, mesh, ROLE_GROUND);
}

void physics_add_walls(PhysicsWorld *world, const PhysicsMesh *mesh) {
    [[maybe_unused]] static const auto installed_once = gContactAddedCallback = smooth_inner_edges;
    Scenery &piece = add_mesh(world, mesh, ROLE_WALL);
    piece.inner_edges = std::make_unique<btTriangleInfoMap>();
    btGenerateInternalEdgeInfo(static_cast<btBvhTriangleMeshShape *>(piece.shape.get()),
                               piece.inner_edges.get());
    piece.object.setCollisionFlags(piece.object.getCollisionFlags() |
                                   btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
}

void physics_add_masked(PhysicsWorld *world, const PhysicsMesh *mesh, unsigned mask) {
    world->masked.push_back(&add_mesh(world, mesh, ROLE_WALL, mask));
}

void physics_add_post(PhysicsWorld *world, vec3s foot, float radius_m, float height_m) {
    add(world, std::make_unique<btCylinderShapeZ>(btVector3(radius_m, radius_m, height_m / 2)),
        to_bullet(foot) + btVector3(0, 0, height_m / 2), ROLE_WALL);
}

// Left alone, the broadphase moves things that stay still to a second tree one by one, and keeps shuffling
// it.
void physics_settle_scenery(PhysicsWorld *world) {
    btDbvtBroadphase &broadphase = world->broadphase;
    for (int stage = 0; stage < btDbvtBroadphase::STAGECOUNT; stage++) {
        broadphase.collide(&world->dispatcher);
    }
    const int exact_below_leaves = 4;
    broadphase.m_sets[btDbvtBroadphase::FIXED_SET].optimizeTopDown(exact_below_leaves);
    broadphase.m_fixedleft = 0;
}

namespace {

struct NearestTriangle : btTriangleRaycastCallback {
    using btTriangleRaycastCallback::btTriangleRaycastCallback;
    btVector3 normal{0, 0, 1};

    btScalar reportHit(const btVector3 &hit_normal, btScalar fraction, int /*part*/, int /*index*/) override {
        normal = hit_normal;
        return fraction;
    }
};

struct NearestWall : btCollisionWorld::ClosestRayResultCallback {
    using ClosestRayResultCallback::ClosestRayResultCallback;

    bool needsCollision(btBroadphaseProxy *proxy) const override {
        return static_cast<const btCollisionObject *>(proxy->m_clientObject)->getUserIndex() == ROLE_WALL;
    }
};

} // namespace

void *GroundRaycaster::castRay(const btVector3 &from, const btVector3 &to, btVehicleRaycasterResult &result) {
    btCollisionObject *nearest = nullptr;
    result.m_distFraction = 1;
    for (btCollisionObject *object : ground) {
        const btVector3 &centre = object->getWorldTransform().getOrigin();
        NearestTriangle ray(from - centre, to - centre);
        ray.m_hitFraction = result.m_distFraction;
        // A wheel's ray is so short that its box finds the triangles sooner than walking along it does.
        btVector3 low = ray.m_from;
        btVector3 high = ray.m_from;
        btVector3 end = ray.m_from.lerp(ray.m_to, result.m_distFraction);
        low.setMin(end);
        high.setMax(end);
        static_cast<btConcaveShape *>(object->getCollisionShape())->processAllTriangles(&ray, low, high);
        if (ray.m_hitFraction < result.m_distFraction) {
            nearest = object;
            result.m_distFraction = ray.m_hitFraction;
            result.m_hitNormalInWorld = ray.normal;
            result.m_hitPointInWorld = from.lerp(to, ray.m_hitFraction);
        }
    }
    return nearest;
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
    world->dynamics.rayTest(ray.m_rayFromWorld, ray.m_rayToWorld, ray);
    if (!ray.hasHit()) {
        return {};
    }
    return {true, from_bullet(ray.m_hitPointWorld), from_bullet(ray.m_hitNormalWorld.normalized())};
}
