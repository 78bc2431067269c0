#include "editor/palette/propertylink.h"

#include "model/base/tr.h"

namespace tw {

bool PropertyLink::isLive() const
{
    return m_workspace.level() && m_workspace.level()->schema->property(m_spec.key) == &m_spec;
}

void PropertyLink::set(const Value &value) const
{
    if (isLive()) {
        m_workspace.edit(Tr::tr("Change %1").arg(m_spec.name),
                         [&](Level &level) { level.properties[m_spec.key] = value; },
                         {.mergeKey = m_spec.key});
    }
}

void PropertyLink::finish() const
{
    if (isLive())
        m_workspace.bank()->endMerging();
}

void PropertyLink::replace(const Value &value) const
{
    finish();
    set(value);
    finish();
}

void followLevel(const Workspace &workspace, QObject *owner,
                 const std::function<void(const Level &)> &show)
{
    QObject::connect(&workspace, &Workspace::changed, owner,
                     [&workspace, show, game = workspace.level()->game] {
                         if (workspace.level() && workspace.level()->game == game)
                             show(*workspace.level());
                     });
    show(*workspace.level());
}

} // namespace tw
