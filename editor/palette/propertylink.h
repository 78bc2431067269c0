#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Ties a control to one property of the level being edited.
class PropertyLink
{
public:
    PropertyLink(Workspace &workspace, const FieldSpec &spec) : m_workspace(workspace), m_spec(spec)
    {}

    Workspace &workspace() const { return m_workspace; }
    const FieldSpec &spec() const { return m_spec; }
    /// False in the moment between a change of game and the panel's rebuilding.
    bool isLive() const;
    template<typename T>
    const T &get() const
    {
        return m_workspace.level()->property<T>(m_spec.key);
    }
    /// Changes that follow each other make one undo step, until `finish()`.
    void set(const Value &value) const;
    void finish() const;
    /// Sets it in an undo step of its own.
    void replace(const Value &value) const;

private:
    Workspace &m_workspace;
    const FieldSpec &m_spec;
};

/// Calls `show` now and after each change to a level of this game, for as long as `owner` lives.
void followLevel(const Workspace &workspace, QObject *owner,
                 const std::function<void(const Level &)> &show);

} // namespace tw
