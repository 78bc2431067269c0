#include "editor/inspector/parts.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"
#include "model/edit/placing.h"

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
            if (spec.key != unnamedField && !fieldCalled(rows, spec.key)
                && std::ranges::none_of(kinds, differsIn))
                rows.push_back(spec);
        }
    }
    return rows;
}

/// The values in which they agree. Places and points may agree in only a column or a row.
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
        own[placeRow] = entity.position();
        for (auto &[key, value] : own) {
            if (auto *link = std::get_if<EntityId>(&value); link && indices.contains(*link))
                *link = idAtIndex(indices.at(*link));
            Value &known = shared.try_emplace(key, value).first->second;
            if (auto *point = std::get_if<Position>(&known);
                point && std::holds_alternative<Position>(value)) {
                point->x = point->x == std::get<Position>(value).x ? point->x : FieldEditor::mixed;
                point->y = point->y == std::get<Position>(value).y ? point->y : FieldEditor::mixed;
            } else if (known != value) {
                differing.insert(key);
            }
        }
    }
    std::erase_if(shared, [&](const auto &field) { return differing.contains(field.first); });
    return shared;
}

/// Typing a column lines several up, and leaves each in its own row.
Position withTypedHalves(Position own, Position typed)
{
    return {std::isnan(typed.x) ? own.x : typed.x, std::isnan(typed.y) ? own.y : typed.y};
}

void setRow(Level &level, Entity &entity, const QString &key, const Value &typed)
{
    const EntityKind &kind = *level.schema->entityKind(entity.kind);
    const FieldSpec *spec = kind.field(key);
    if (key == placeRow) {
        entity.setPosition(withTypedHalves(entity.position(), std::get<Position>(typed)));
    } else if (kind.size && (key == widthRow || key == heightRow)) {
        (key == widthRow ? entity.size.width : entity.size.height) =
            std::max(Extent::least, std::get<double>(typed));
    } else if (!spec) {
        return;
    } else if (const auto *point = std::get_if<Position>(&typed)) {
        entity.fields[key] =
            withTypedHalves(entity.field<Position>(key).value_or(entity.position()), *point);
    } else if (const auto *link = std::get_if<EntityId>(&typed); link && indexIn(*link)) {
        entity.fields[key] = linkTo(level.entities[*indexIn(*link)]);
    } else {
        entity.fields[key] = typed;
    }
}

/// What a link may lead to. It asks the workspace again, since it is called long after it is made.
FieldEditor::Surroundings surroundingsIn(const Workspace &workspace)
{
    return {workspace.level()->size(),
            [&workspace](const FieldSpec &spec, std::optional<std::size_t> only) {
                std::map<std::size_t, QString> choices;
                const Level &level = *workspace.level();
                for (std::size_t i = 0; i < level.entities.size(); ++i) {
                    if (only ? i == *only : spec.mayLeadTo(level.entities[i].kind))
                        choices[i] = describe(level.entities[i], *level.schema);
                }
                return choices;
            }};
}

class EntityPage final : public InspectorPage
{
public:
    explicit EntityPage(const WindowContext &context) : m_workspace(context.workspace)
    {
        m_kind->setPlaceholderText(Tr::tr("Several kinds"));
        m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        QFormLayout *form = inspectorForm();
        addFormRow(*form, Tr::tr("Kind"), m_kind);
        m_fields = new FieldForm(*form);
        m_rule->setFrameStyle(QFrame::HLine);
        m_rule->setForegroundRole(QPalette::Mid);
        m_lineUp->setMenu(makeLineUpMenu(context.actions, m_lineUp));
        const auto button = [&context](const char *id, const QString &text) {
            return pushButton(text, [&context, id] { context.actions[id]->trigger(); });
        };
        m_buttons = widgetWith(rowLayout({button("edit.duplicate", Tr::tr("Duplicate")),
                                          button("edit.delete", Tr::tr("Delete"))},
                                         noMargins, metrics::gap));
        setLayout(
            columnLayout({m_rule, m_tally, form,
                          columnLayout({m_buttons, m_lineUp}, noMargins, metrics::gap), m_help},
                         noMargins, metrics::margin));

        connect(m_kind, &QComboBox::activated, this,
                [this](int index) { changeKind(m_workspace.level()->schema->entityKinds[index]); });
        connect(m_fields, &FieldForm::edited, this, &EntityPage::changeField);
        connect(m_fields, &FieldForm::finished, this, [this] {
            if (m_workspace.bank())
                m_workspace.bank()->endMerging();
        });
    }

    void follow() override
    {
        const Level &level = *m_workspace.level();
        const Selection &selection = m_workspace.selection();
        std::map<QString, std::int64_t> counts;
        for (const std::size_t i : selection.entities)
            ++counts[level.entities[i].kind];
        std::vector<const EntityKind *> kinds;
        std::vector<std::pair<QString, std::int64_t>> tally;
        for (const EntityKind &kind : level.schema->entityKinds) {
            if (counts.contains(kind.id)) {
                kinds.push_back(&kind);
                tally.emplace_back(kind.name, counts[kind.id]);
            }
        }
        const bool isOtherSchema = std::exchange(m_schema, level.schema) != level.schema;
        if (isOtherSchema) {
            m_kind->clear();
            for (const EntityKind &kind : m_schema->entityKinds)
                m_kind->addItem(subjectIcon(m_workspace, Entity::of(kind)), kind.name, kind.id);
        }
        m_kind->setCurrentIndex(kinds.size() == 1 ? m_kind->findData(kinds.front()->id) : -1);
        if (std::exchange(m_kinds, kinds) != kinds || isOtherSchema)
            m_fields->setSpecs(rowsFor(kinds));
        m_fields->showValues(sharedValues(level, selection.entities), surroundingsIn(m_workspace));

        m_rule->setVisible(!selection.cells.isEmpty());
        m_tally->setText(tallyText(tally));
        m_tally->setVisible(kinds.size() > 1 || !selection.cells.isEmpty());
        // Here they would seem to leave the selected cells alone.
        m_buttons->setVisible(selection.cells.isEmpty());
        m_lineUp->setVisible(selection.entities.size() > 1);
        m_help->setText(kinds.size() == 1 ? kinds.front()->help : QString());
        m_help->setVisible(!m_help->text().isEmpty());
    }

private:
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
        m_workspace.edit(Tr::tr("Change Entity"),
                         [&](Level &level) {
                             for (const std::size_t i : selected)
                                 setRow(level, level.entities[i], spec.key, value);
                         },
                         {.mergeKey = spec.name});
    }

    Workspace &m_workspace;
    QFrame *m_rule = new QFrame; ///< Under the page of the cells.
    QLabel *m_tally = named(Tr::tr("Selected entities"), wrapped(plainLabel()));
    QComboBox *m_kind = comboBox(Tr::tr("Kind"));
    FieldForm *m_fields = nullptr;
    QWidget *m_buttons = nullptr;
    QPushButton *m_lineUp = new QPushButton(Tr::tr("Line Up Entities"));
    QLabel *m_help = hintLabel();
    /// What the rows were made for.
    std::shared_ptr<const Schema> m_schema;
    std::vector<const EntityKind *> m_kinds;
};

} // namespace

InspectorPage *makeEntityPage(const WindowContext &context)
{
    return new EntityPage(context);
}

} // namespace tw
