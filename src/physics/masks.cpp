// What meets what: masks in the broadphase's filter, and the questions that obey them.
#include "physics/world.hpp"

#include <BulletCollision/CollisionDispatch/SphereTriangleDetector.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <algorithm>

namespace {

struct Overlap : btTriangleCallback {
    btSphereShape ball;
    btVector3 centre;
    bool found = false;

    Overlap(const btVector3 &middle, float radius_m) : ball(radius_m), centre(middle) {
    }

    void processTriangle(btVector3 *corners, int /*part*/, int /*index*/) override {
        btTriangleShape triangle(corners[0], corners[1], corners[2]);
        btVector3 point;
        btVector3 normal;
        btScalar depth_m = 0;
        btScalar moment = 0;
        found =
            found ||
            SphereTriangleDetector(&ball, &triangle, 0).collide(centre, point, normal, depth_m, moment, 0);
    }
};

// How many more solids a ray leaves than it enters.
struct Exits : btTriangleRaycastCallback {
    int count = 0;

    Exits(const btVector3 &from, const btVector3 &to)
        : btTriangleRaycastCallback(from, to, kF_KeepUnflippedNormal) {
    }

    btScalar reportHit(const btVector3 &normal, btScalar /*fraction*/, int /*part*/, int /*index*/) override {
        count += normal.dot(m_to - m_from) > 0 ? 1 : -1;
        return 1;
    }
};

// One ray would take a lone sheet for a solid. They are askew so as to miss the seams of a square world, and
// none goes down, where a box that stands on a floor may have no face.
bool encloses(btBvhTriangleMeshShape &shape, const btVector3 &point) {
    const float reach_m = 1000;
    const btVector3 ways[] = {{0.013F, 0.029F, 1},
                              {1, 0.031F, 0.017F},
                              {-1, 0.023F, 0.011F},
                              {0.037F, 1, 0.019F},
                              {0.041F, -1, 0.007F}};
    return std::all_of(std::begin(ways), std::end(ways), [&](const btVector3 &way) {
        Exits exits(point, point + way * reach_m);
        shape.performRaycast(&exits, exits.m_from, exits.m_to);
        return exits.count > 0;
    });
}

} // namespace

void physics_set_mask(PhysicsWorld *world, int index, unsigned mask) {
    btBroadphaseProxy *proxy = world->numbered[index]->rigid.getBroadphaseHandle();
    if (proxy->m_collisionFilterGroup != vehicle_group(mask)) {
        proxy->m_collisionFilterGroup = vehicle_group(mask);
        proxy->m_collisionFilterMask = vehicle_group(mask) | scenery_group(mask);
        // The broadphase looks for new pairs only when a box moves. This makes it look now.
        world->broadphase.setAabbForceUpdate(proxy, proxy->m_aabbMin, proxy->m_aabbMax, &world->dispatcher);
    }
}

bool physics_has_room(const PhysicsWorld *world, vec3s centre, float radius_m, unsigned mask,
                      unsigned ignored) {
    return std::none_of(world->masked.begin(), world->masked.end(), [&](const Scenery *piece) {
        int group = piece->object.getBroadphaseHandle()->m_collisionFilterGroup;
        if ((group & scenery_group(mask)) == 0 || (group & scenery_group(ignored)) != 0) {
            return false;
        }
        auto &shape = static_cast<btBvhTriangleMeshShape &>(*piece->shape);
        Overlap overlap(to_bullet(centre), radius_m);
        btVector3 reach(radius_m, radius_m, radius_m);
        shape.processAllTriangles(&overlap, overlap.centre - reach, overlap.centre + reach);
        return overlap.found || encloses(shape, overlap.centre);
    });
}
