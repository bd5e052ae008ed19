import { getReferee } from '../../../lib/referee';

export async function POST(): Promise<Response> {
  const referee = await getReferee();
  return Response.json(await referee.issue());
}
