// What the files of bullet3-c share.
#pragma once

#include "physics/map_index.hpp"
#include "physics/physics.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <array>
#include <btBulletDynamicsCommon.h>
#include <memory>
#include <vector>

// Held in each collision object's user index.
enum Role { ROLE_GROUND, ROLE_WALL, ROLE_VEHICLE };

inline btVector3 to_bullet(vec3s v) {
    return {v.x, v.y, v.z};
}

inline vec3s from_bullet(const btVector3 &v) {
    return v3(v.x(), v.y(), v.z());
}

// A mask is in the filter twice, so that scenery never pairs with scenery. Bullet's own groups are lower.
inline int vehicle_group(unsigned mask) {
    return static_cast<int>((mask & PHYSICS_MEETS_ALL) << 8U);
}

inline int scenery_group(unsigned mask) {
    return static_cast<int>((mask & PHYSICS_MEETS_ALL) << 16U);
}

struct Heights {
    const btHeightfieldTerrainShape *shape = nullptr;
    PhysicsHeightfield field{};
    btVector3 centre{0, 0, 0};
};

// Casts wheel rays at the ground alone, without a search of the broadphase.
struct GroundRaycaster : btVehicleRaycaster {
    std::vector<std::array<vec3s, 3>> triangles; // of all meshes
    MapIndex index;                              // of those
    Heights heights;
    void *castRay(const btVector3 &from, const btVector3 &to, btVehicleRaycasterResult &result) override;
};

struct Chassis {
    std::unique_ptr<btConvexShape> shape;
    btRigidBody rigid;
    explicit Chassis(const PhysicsVehicle &description);
};

// Bullet's springs, with the caller's tyres in place of its friction.
struct Vehicle : Chassis, btRaycastVehicle {
    PhysicsWorld &world;
    int index, party;
    BodyPresence presence = BODY_SOLID;
    bool riding = false; // on all four springs, so that the chassis cannot be touching the ground

    Vehicle(PhysicsWorld &owner, const PhysicsVehicle &description);
    Body body() const;
    bool is_driven() const {
        return presence == BODY_SOLID || presence == BODY_GHOST;
    }
    bool is_ball() const {
        return getNumWheels() == 0;
    }
    void updateVehicle(btScalar dt_s) override;
    void updateFriction(btScalar dt_s) override;
};

struct Dispatcher : btCollisionDispatcher {
    explicit Dispatcher(btCollisionConfiguration *configuration);
    bool needsCollision(const btCollisionObject *a, const btCollisionObject *b) override;
    bool needsResponse(const btCollisionObject *a, const btCollisionObject *b) override;
    void dispatchAllCollisionPairs(btOverlappingPairCache *cache, const btDispatcherInfo &info,
                                   btDispatcher *dispatcher) override;

  private:
    std::vector<btBroadphasePair *> touching;
};

struct Dynamics : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
    void solveConstraints(btContactSolverInfo &settings) override;
};

struct Scenery {
    PhysicsMesh mesh{}; // if it is one
    std::unique_ptr<btStridingMeshInterface> triangles;
    std::unique_ptr<btOptimizedBvh> tree; // unless the shape has built its own
    std::unique_ptr<btTriangleInfoMap> inner_edges;
    std::unique_ptr<btCollisionShape> shape;
    btCollisionObject object;
};

// Bullet's default pools take 5 MB. These hold a pile-up of every car, and overflow to the heap.
struct Pools : btDefaultCollisionConstructionInfo {
    Pools() {
        m_defaultMaxPersistentManifoldPoolSize = 512;
        m_defaultMaxCollisionAlgorithmPoolSize = 512;
    }
};

struct PhysicsWorld {
    btDefaultCollisionConfiguration configuration{Pools()};
    Dispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    std::vector<std::unique_ptr<Scenery>> scenery;
    std::vector<const Scenery *> masked;
    std::vector<std::unique_ptr<Vehicle>> vehicles;
    std::vector<Vehicle *> numbered; // with gaps
    Dynamics dynamics{&dispatcher, &broadphase, &solver, &configuration};
    GroundRaycaster raycaster;
    MapIndex walls; // and posts, but nothing masked
    bool contactless = false;
    TyreModel tyres = nullptr;
    void *tyre_context = nullptr;
};

// Null for scenery.
inline const Vehicle *vehicle_of(const btCollisionObject *object) {
    return static_cast<const Vehicle *>(object->getUserPointer());
}
