FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run setup && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/node/talad.js /usr/local/bin/talad
USER node
EXPOSE 3000
CMD ["talad", "serve"]
