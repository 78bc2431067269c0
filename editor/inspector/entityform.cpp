#include "editor/inspector/inspector.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <QComboBox>
#include <QScrollArea>

namespace tw {

namespace {

// No field may have one of these ids, so they can stand beside the fields in the form.
constexpr QLatin1StringView placeRow("x");
constexpr QLatin1StringView widthRow("width");
constexpr QLatin1StringView heightRow("height");

/// A field that the kinds give different types or ranges is left out.
std::vector<FieldSpec> rowsFor(const std::vector<const EntityKind *> &kinds)
{
    std::vector<FieldSpec> rows{{.key = placeRow,
                                 .name = Tr::tr("Place"),
                                 .defaultValue = Position{},
                                 .isWholeCell = !std::ranges::all_of(kinds, &EntityKind::isFree)}};
    if (std::ranges::any_of(kinds, [](const EntityKind *kind) { return kind->size.has_value(); })) {
        rows.push_back({widthRow, Tr::tr("Width"), {}, 1.0, 0, limits::cellsPerSide});
        rows.push_back({heightRow, Tr::tr("Height"), {}, 1.0, 0, limits::cellsPerSide});
    }
    for (const EntityKind *kind : kinds) {
        for (const FieldSpec &spec : kind->fields) {
            const auto differsIn = [&](const EntityKind *other) {
                const FieldSpec *twin = other->field(spec.key);
                return twin
                       && (twin->defaultValue.index() != spec.defaultValue.index()
                           || twin->minimum != spec.minimum || twin->maximum != spec.maximum
                           || twin->choices != spec.choices);
            };
            if (!fieldCalled(rows, spec.key) && std::ranges::none_of(kinds, differsIn))
                rows.push_back(spec);
        }
    }
    return rows;
}

/// The values in which they agree. Of places and points, the first one's.
Fields sharedValues(const Level &level, const std::set<std::size_t> &selected)
{
    const std::map<EntityId, std::size_t> indices = indicesById(level.entities);
    Fields shared;
    std::set<QString> differing;
    for (const std::size_t i : selected) {
        const Entity &entity = level.entities[i];
        Fields own = entity.fields;
        if (level.schema->entityKind(entity.kind)->size)
            own.insert({{widthRow, entity.size.width}, {heightRow, entity.size.height}});
        shared.try_emplace(placeRow, entity.position());
        for (auto &[key, value] : own) {
            if (auto *link = std::get_if<EntityId>(&value); link && indices.contains(*link))
                *link = idAtIndex(indices.at(*link));
            if (shared.try_emplace(key, value).first->second != value
                && !std::holds_alternative<Position>(value))
                differing.insert(key);
        }
    }
    std::erase_if(shared, [&](const auto &field) { return differing.contains(field.first); });
    return shared;
}

/// Of a point, only the half that differs from the one `shown` is taken, so that typing a column
/// lines several up.
Position withChangedHalf(Position own, Position shown, Position typed)
{
    return {typed.x == shown.x ? own.x : typed.x, typed.y == shown.y ? own.y : typed.y};
}

void setRow(Level &level, Entity &entity, const QString &key, const Value &shown,
            const Value &typed)
{
    const EntityKind &kind = *level.schema->entityKind(entity.kind);
    const FieldSpec *spec = kind.field(key);
    if (key == placeRow) {
        entity.setPosition(withChangedHalf(entity.position(), std::get<Position>(shown),
                                           std::get<Position>(typed)));
    } else if (kind.size && (key == widthRow || key == heightRow)) {
        (key == widthRow ? entity.size.width : entity.size.height) =
            std::max(Extent::least, std::get<double>(typed));
    } else if (!spec) {
        return;
    } else if (const auto own = entity.field<Position>(key);
               own && std::holds_alternative<Position>(shown)) {
        entity.fields[key] =
            withChangedHalf(*own, std::get<Position>(shown), std::get<Position>(typed));
    } else if (const auto *link = std::get_if<EntityId>(&typed); link && indexIn(*link)) {
        entity.fields[key] = linkTo(level.entities[*indexIn(*link)]);
    } else {
        entity.fields[key] = typed;
    }
}

class EntityForm final : public QScrollArea
{
public:
    explicit EntityForm(Workspace &workspace)
        : m_workspace(workspace), m_kind(comboBox(Tr::tr("Kind")))
    {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        setWidget(new QWidget);
        auto *form = new QFormLayout(widget());
        form->setContentsMargins({});
        form->setVerticalSpacing(4);
        m_kind->setPlaceholderText(Tr::tr("Several kinds"));
        form->addRow(Tr::tr("Kind"), m_kind);
        m_fields = new FieldForm(*form);

        connect(m_kind, &QComboBox::activated, this,
                [this](int index) { changeKind(m_workspace.level()->schema->entityKinds[index]); });
        connect(m_fields, &FieldForm::edited, this, &EntityForm::changeField);
        connect(m_fields, &FieldForm::finished, this, [this] {
            if (m_workspace.bank())
                m_workspace.bank()->endMerging();
        });
        connect(&workspace, &Workspace::changed, this, &EntityForm::follow);
        hide();
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }

private:
    void follow()
    {
        const Level *level = m_workspace.level();
        setVisible(level && !m_workspace.selection().entities.empty());
        if (isHidden())
            return;
        const std::set<std::size_t> &selected = m_workspace.selection().entities;
        std::vector<const EntityKind *> kinds;
        m_kind->clear();
        for (const EntityKind &kind : level->schema->entityKinds) {
            m_kind->addItem(kind.name, kind.id);
            if (std::ranges::any_of(
                    selected, [&](std::size_t i) { return level->entities[i].kind == kind.id; }))
                kinds.push_back(&kind);
        }
        m_kind->setCurrentIndex(kinds.size() == 1 ? m_kind->findData(kinds.front()->id) : -1);
        if (std::exchange(m_kinds, kinds) != kinds) {
            m_fields->setSpecs(rowsFor(kinds));
            for (QWidget *row : widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
                row->show(); // now, so that the size hint counts them
            updateGeometry();
        }
        const auto linkChoices = [level](const FieldSpec &spec) {
            std::map<std::size_t, QString> choices;
            for (std::size_t i = 0; i < level->entities.size(); ++i) {
                if (spec.mayLeadTo(level->entities[i].kind))
                    choices[i] = describe(level->entities[i], *level->schema);
            }
            return choices;
        };
        m_fields->showValues(sharedValues(*level, selected), {level->size(), linkChoices});
    }

    void changeKind(const EntityKind &kind)
    {
        const Entities &all = m_workspace.level()->entities;
        const std::set<std::size_t> selected = m_workspace.selection().entities;
        const bool isThere = std::ranges::count(all, kind.id, &Entity::kind) > 0
                             && all[*selected.begin()].kind != kind.id;
        if (kind.isUnique && (selected.size() > 1 || isThere)) {
            Q_EMIT m_workspace.message(Tr::tr("A level has only one of those."));
            follow();
            return;
        }
        m_workspace.edit(Tr::tr("Change Entity"), [&](Level &level) {
            for (const std::size_t i : selected)
                level.entities[i] = withKind(level, level.entities[i], kind);
        });
    }

    void changeField(const FieldSpec &spec, const Value &value)
    {
        if (!m_workspace.level())
            return;
        const std::set<std::size_t> selected = m_workspace.selection().entities;
        const Value shown = sharedValues(*m_workspace.level(), selected)[spec.key];
        m_workspace.edit(Tr::tr("Change Entity"),
                         [&](Level &level) {
                             for (const std::size_t i : selected)
                                 setRow(level, level.entities[i], spec.key, shown, value);
                         },
                         {.mergeKey = spec.name});
    }

    Workspace &m_workspace;
    QComboBox *m_kind;
    FieldForm *m_fields = nullptr;
    std::vector<const EntityKind *> m_kinds; ///< Those that the rows were made for.
};

} // namespace

QWidget *makeEntityForm(Workspace &workspace)
{
    return new EntityForm(workspace);
}

} // namespace tw
