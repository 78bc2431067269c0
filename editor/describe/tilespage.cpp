#include "editor/describe/tilespage.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/art/tileicons.h"
#include "editor/widgets/colourpicker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"
#include "model/games/described/census.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QTreeWidget>

namespace tw {

namespace {

using described::tomlText;

enum TileColumn : std::uint8_t { ValueColumn, TallyColumn, NameColumn, RoleColumn };

/// In the order of `Role`.
QStringList roleLabels()
{
    return {Tr::tr("Floor"),  Tr::tr("Solid"), Tr::tr("Start"),  Tr::tr("Exit"), Tr::tr("Pick-up"),
            Tr::tr("Hazard"), Tr::tr("Gate"),  Tr::tr("Switch"), Tr::tr("Other")};
}

QIcon builtInIcon(TileIcon which)
{
    return drawnIcon([which](int side) {
        return draw::picture(side, QImage::Format_RGB32, [which](QPainter &painter) {
            painter.fillRect(0, 0, 1, 1, QColor(0x1b2030));
            paintTileIcon(painter, which, 0x7fb2f0);
        });
    });
}

/// "Gold Key" gives "gold-key". It is empty for a name in another alphabet.
QString idForName(const QString &name)
{
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression gaps("[^a-z0-9]+");
    const QString plain = name.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    return plain.split(gaps, Qt::SkipEmptyParts).join(u'-');
}

bool isExactlyOne(const described::Requirements &requirements, const QString &family)
{
    return std::ranges::any_of(requirements.counts, [&](const described::CountRule &rule) {
        return rule.family == family && rule.least == 1 && rule.most == 1;
    });
}

} // namespace

TilesPage::TilesPage(DescriptionModel &model, Ids ids)
    : m_model(model), m_ids(ids), m_list(new QTreeWidget), m_form(new QWidget),
      m_name(new QLineEdit), m_role(comboBox(Tr::tr("Role"), roleLabels())),
      m_icon(comboBox(Tr::tr("Icon"))),
      m_colour(pushButton(Tr::tr("C&olour…"), [this] { chooseColour(); })),
      m_isUnique(new QCheckBox(Tr::tr("&Exactly one in a level"))),
      m_isReachable(new QCheckBox(Tr::tr("Must be within reac&h of the start")))
{
    m_list->setAccessibleName(Tr::tr("Values in the files"));
    m_list->setHeaderLabels({Tr::tr("Value"), Tr::tr("Count"), Tr::tr("Name"), Tr::tr("Role")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize(iconSizeFor(*this, 24));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    keepEnter(*m_list);
    m_form->setLayout(makeForm());

    setLayout(columnLayout({{m_list, 1}, m_form}));
    setFirstControl(*this, m_list);
    connectForm();
    connect(&model, &DescriptionModel::changed, this, &TilesPage::refill);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TilesPage::showSelected);
    connect(m_list, &QTreeWidget::itemActivated, this, [this] {
        m_name->setFocus();
        m_name->selectAll();
    });
}

QFormLayout *TilesPage::makeForm()
{
    m_name->setAccessibleName(Tr::tr("Name of the tile"));
    m_name->setPlaceholderText(Tr::tr("Give it a name to make it a tile"));
    for (std::size_t i = 0; i < tileIconNames.size(); ++i)
        m_icon->addItem(builtInIcon(static_cast<TileIcon>(i)),
                        i == 0 ? Tr::tr("Just the colour") : tileIconNames[i]);
    m_icon->setPlaceholderText(Tr::tr("From a sheet"));
    m_icon->setMaxVisibleItems(16);
    m_role->setToolTip(Tr::tr("What it means to the checks, and what it becomes in another game."));

    QBoxLayout *look = rowLayout(
        {{m_icon, 1}, m_colour, pushButton(Tr::tr("&Picture…"), [this] { choosePicture(); })});
    QBoxLayout *rules = rowLayout({m_isUnique, {m_isReachable, 1}});
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(Tr::tr("&Name"), m_name);
    form->addRow(Tr::tr("&Role"), m_role);
    form->addRow(Tr::tr("Look"), look);
    form->addRow(rules);
    return form;
}

void TilesPage::connectForm()
{
    connect(m_name, &QLineEdit::editingFinished, this, &TilesPage::commitName);
    connect(m_role, &QComboBox::activated, this,
            [this](int index) { change({{"role", tomlText(roleNames[index])}}); });
    connect(m_icon, &QComboBox::activated, this, [this](int index) {
        change({{"icon", tomlText(tileIconNames[index])}, {"picture", {}}});
    });
    connect(m_isUnique, &QCheckBox::clicked, this, [this](bool isOn) {
        change({{"count", isOn ? std::optional<QString>("1") : std::nullopt}});
    });
    connect(m_isReachable, &QCheckBox::clicked, this, &TilesPage::setReachable);
}

const DescriptionModel::Row *TilesPage::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < std::ssize(m_model.rows()) ? &m_model.rows()[row] : nullptr;
}

void TilesPage::select(GridIndex grid, Cell cell)
{
    const TileKind *tile = m_model.game()->grid(grid).tileOf(cell);
    const auto found = std::ranges::find_if(m_model.rows(), [&](const DescriptionModel::Row &row) {
        return row.grid == grid
               && (tile ? row.tile && row.tile->family == tile->family : row.cell == cell);
    });
    if (found != m_model.rows().end())
        m_list->setCurrentItem(
            m_list->topLevelItem(static_cast<int>(found - m_model.rows().begin())));
}

void TilesPage::commitName()
{
    if (!m_name->isModified() || m_name->text().trimmed().isEmpty())
        return;
    m_name->setModified(false);
    const QString name = m_name->text().trimmed();
    change({{"name", tomlText(name)}});
    if (m_ids == Ids::FollowNames && selected() && selected()->tile && !m_model.fault())
        changeId(idForName(name));
}

/// It stays as it is if the description does not allow the new one, as when another tile has it.
void TilesPage::changeId(const QString &id)
{
    const auto hasIt = [&](const DescriptionModel::Row &row) {
        return row.tile && row.tile->family == id;
    };
    if (id.isEmpty() || std::ranges::any_of(m_model.rows(), hasIt))
        return;
    const QString before = m_model.text();
    QStringList reachable = m_model.game()->description().requirements.reachable;
    const qsizetype place = reachable.indexOf(selected()->tile->family);
    const DescriptionModel::Row row = *selected();
    // The list may name only tiles that exist, so it is taken out for the moment.
    if (place >= 0) {
        reachable[place] = id;
        m_model.change("checks", {{"reachable", std::nullopt}});
    }
    m_model.change(row, {{"id", tomlText(id)}});
    if (place >= 0 && !m_model.fault())
        m_model.change("checks", {{"reachable", described::tomlList(reachable)}});
    if (m_model.fault())
        m_model.setText(before, false);
}

void TilesPage::change(const DescriptionModel::Changes &changes)
{
    if (!selected())
        return;
    const DescriptionModel::Row row = *selected();
    m_model.change(row, changes);
    if (!row.index)
        select(row.grid, row.cell);
}

/// Items are changed in place, since this runs in the middle of a click on one.
void TilesPage::refill()
{
    setEnabled(!m_model.fault());
    if (!m_model.game())
        return;
    const Game &game = *m_model.game();
    const Level blank = game.emptyLevel();
    const QSignalBlocker quiet(m_list);
    while (m_list->topLevelItemCount() > std::ssize(m_model.rows()))
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int i = 0; const DescriptionModel::Row &row : m_model.rows()) {
        QTreeWidgetItem *item =
            i < m_list->topLevelItemCount() ? m_list->topLevelItem(i) : new QTreeWidgetItem(m_list);
        item->setIcon(ValueColumn, QPixmap::fromImage(renderSubject(
                                       {blank, Look()}, TileRef{row.grid, row.cell}, 32)));
        item->setText(ValueColumn, game.schema().isLayered
                                       ? Tr::tr("%1: %2").arg(game.grid(row.grid).name, row.values)
                                       : row.values);
        item->setText(TallyColumn, QLocale().toString(qint64{row.count}));
        item->setTextAlignment(TallyColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setText(NameColumn,
                      row.tile ? described::familyName(*row.tile) : Tr::tr("(not described)"));
        item->setText(RoleColumn,
                      row.tile ? roleLabels()[static_cast<int>(row.tile->role)] : QString());
        ++i;
    }
    if (!m_list->currentItem())
        m_list->setCurrentItem(m_list->topLevelItem(0));
    showSelected();
}

void TilesPage::showSelected()
{
    const DescriptionModel::Row *row = selected();
    const TileKind *tile = row ? row->tile : nullptr;
    const described::Requirements &requirements = m_model.game()->description().requirements;
    m_form->setEnabled(row != nullptr);
    m_name->setText(tile ? described::familyName(*tile) : QString());
    m_role->setCurrentIndex(static_cast<int>(tile ? tile->role : Role::Mark));
    m_icon->setCurrentIndex(!tile                ? 0
                            : tile->look.picture ? -1
                                                 : static_cast<int>(tile->look.icon));
    m_colour->setIcon(tile ? swatchIcon(toColour(tile->look.colour)) : QIcon());
    m_isUnique->setChecked(tile && isExactlyOne(requirements, tile->family));
    m_isReachable->setChecked(tile && requirements.reachable.contains(tile->family));
    m_isReachable->setEnabled(row && row->index);
    Q_EMIT selectionChanged();
}

void TilesPage::chooseColour()
{
    const TileKind *tile = selected()->tile;
    QDialog dialog(this);
    dialog.setWindowTitle(Tr::tr("Colour"));
    auto *picker = new ColourPicker;
    picker->setColour(tile ? toColour(tile->look.colour) : QColor(Qt::gray));
    dialog.setLayout(columnLayout({picker, dialogButtons(dialog, Tr::tr("OK"))}));
    dialog.resize(360, 0);
    if (dialog.exec() == QDialog::Accepted)
        change({{"colour", tomlText(picker->colour().name().mid(1))},
                {"icon", tomlText(tileIconNames[std::max(0, m_icon->currentIndex())])},
                {"picture", {}}});
}

void TilesPage::choosePicture()
{
    const GridIndex layer = selected()->grid;
    const GridSpec &spec = m_model.game()->grid(layer);
    const std::vector<described::NamedSheet> named = described::sheetsIn(m_model.text());
    if (m_sheet.sheet.file.isEmpty() && !named.empty())
        m_sheet.sheet = named.front().spec;
    // A layer that has no pictures yet most likely wants them all.
    const bool isBare = std::ranges::none_of(
        spec.tiles, [](const TileKind &tile) { return tile.look.picture != nullptr; });
    m_sheet.firstValue = isBare ? std::optional(0) : m_sheet.firstValue;
    const std::optional<SheetChoice> choice =
        askForSheetPicture(this, m_model.folder(), m_sheet,
                           spec.coding == CellCoding::Number
                               ? std::optional(described::Contacts::of(m_model.bank(), layer))
                               : std::nullopt);
    if (!choice)
        return;
    m_sheet = *choice;
    if (choice->firstValue)
        m_model.setText(described::withSheetNumbered(m_model.text(), m_model.game()->description(),
                                                     layer, choice->sheet, choice->image,
                                                     *choice->firstValue),
                        false);
    else
        change({{"picture", described::pictureText(choice->sheet, choice->index)}});
}

void TilesPage::setReachable(bool isRequired)
{
    QStringList families = m_model.game()->description().requirements.reachable;
    families.removeAll(selected()->tile->family);
    if (isRequired)
        families.append(selected()->tile->family);
    m_model.change("checks", {{"reachable", families.isEmpty()
                                                ? std::nullopt
                                                : std::optional(described::tomlList(families))}});
}

} // namespace tw
