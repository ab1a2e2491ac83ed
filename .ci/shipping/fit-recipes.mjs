/** Each recipe's model file and predictions, as text. It runs in every runtime that is compared, so it imports nothing. */
export async function fitRecipes({ Dataset, Model, train }, recipes) {
  const results = {};
  for (const [name, table, roles, options] of recipes) {
    const file = JSON.stringify(await train(Dataset.from(table, roles), options));
    const model = await Model.load(new TextEncoder().encode(file));
    results[name] = `${file}\n${model.predict(table).join()}`;
  }
  return results;
}
