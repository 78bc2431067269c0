#include "editor/panels/propertylink.h"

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

void PropertyLink::follow(QObject *owner, const std::function<void()> &show) const
{
    QObject::connect(&m_workspace, &Workspace::changed, owner, [link = *this, show] {
        if (link.isLive())
            show();
    });
    show();
}

} // namespace tw
