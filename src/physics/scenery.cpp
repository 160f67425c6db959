// The things that never move.
#include "physics/ordered_tree.hpp"
#include "physics/world.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>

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
    piece.mesh = *mesh;
    return piece;
}

// In the order of the mesh's tree.
template <typename Visit> void each_triangle(const Scenery &piece, Visit visit) {
    struct Visitor : btTriangleCallback {
        Visit &call;
        explicit Visitor(Visit &function) : call(function) {
        }
        void processTriangle(btVector3 *corners, int /*part*/, int /*index*/) override {
            call(corners);
        }
    } visitor(visit);
    btVector3 far(BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    static_cast<const btConcaveShape &>(*piece.shape).processAllTriangles(&visitor, -far, far);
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
    assert(world->raycaster.heights.shape == nullptr);
    world->raycaster.heights = {shape.get(), *field, centre};
    add(world, std::move(shape), centre, ROLE_GROUND);
}

void physics_add_ground_mesh(PhysicsWorld *world, const PhysicsMesh *mesh) {
    GroundRaycaster &ground = world->raycaster;
    each_triangle(add_mesh(world, mesh, ROLE_GROUND), [&](const btVector3 *corners) {
        ground.index.add(corners, 3, static_cast<int>(ground.triangles.size()));
        ground.triangles.push_back(
            {from_bullet(corners[0]), from_bullet(corners[1]), from_bullet(corners[2])});
    });
}

void physics_add_walls(PhysicsWorld *world, const PhysicsMesh *mesh) {
    [[maybe_unused]] static const auto installed_once = gContactAddedCallback = smooth_inner_edges;
    Scenery &piece = add_mesh(world, mesh, ROLE_WALL);
    each_triangle(piece, [&](const btVector3 *corners) { world->walls.add(corners, 3, 0); });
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
    const btVector3 corners[] = {{foot.x - radius_m, foot.y - radius_m, 0},
                                 {foot.x + radius_m, foot.y - radius_m, 0},
                                 {foot.x + radius_m, foot.y + radius_m, 0},
                                 {foot.x - radius_m, foot.y + radius_m, 0}};
    world->walls.add(corners, COUNT_OF(corners), 0);
    add(world, std::make_unique<btCylinderShapeZ>(btVector3(radius_m, radius_m, height_m / 2)),
        to_bullet(foot) + btVector3(0, 0, height_m / 2), ROLE_WALL);
}

void physics_settle_scenery(PhysicsWorld *world) {
    world->raycaster.index.finish();
    world->walls.finish();
    // Left alone, the broadphase moves things that stay still to a second tree one by one, and keeps
    // shuffling it.
    btDbvtBroadphase &broadphase = world->broadphase;
    for (int stage = 0; stage < btDbvtBroadphase::STAGECOUNT; stage++) {
        broadphase.collide(&world->dispatcher);
    }
    const int exact_below_leaves = 4;
    broadphase.m_sets[btDbvtBroadphase::FIXED_SET].optimizeTopDown(exact_below_leaves);
    broadphase.m_fixedleft = 0;
}
